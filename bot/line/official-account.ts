import type { LineAccount } from '../../adapters/line/account.js';
import { chatCode } from '../../adapters/line/chat-code.js';
import { richMenuOf, type Audience } from '../../adapters/line/rich-menu.js';
import type { CounterCard, LineDesk, MenusView } from '../../adapters/web/line-contract.js';
import { tableMark } from '../../judge/intent/table-mark.js';
import type { Engine } from '../engine.js';
import { pictureOf, RichMenus } from './rich-menus.js';

/** The shop's presence on LINE, apart from its chats. */
export class OfficialAccount implements LineDesk {
  readonly richMenus: RichMenus;

  constructor(
    private readonly engine: Engine,
    readonly account: LineAccount,
  ) {
    this.richMenus = new RichMenus(engine, account);
  }

  async menus(): Promise<MenusView> {
    const preview = async (audience: Audience): Promise<string> =>
      `data:image/png;base64,${(await pictureOf(richMenuOf(this.engine.context.shop(), audience))).toString('base64')}`;
    const [state, customers, team] = await Promise.all([this.richMenus.state(), preview('customers'), preview('team')]);
    return { ...state, pictures: { customers, team } };
  }

  installMenus(replaces: boolean): Promise<void> {
    return this.richMenus.install(replaces);
  }

  removeMenus(): Promise<void> {
    return this.richMenus.remove();
  }

  async counterCard(table: string | undefined): Promise<CounterCard> {
    const { name, languages } = this.engine.context.shop();
    const { id } = await this.account.info();
    const code = await chatCode(id, table && tableMark(languages[0], table));
    return { ...code, shop: name, languages, accountId: id, table };
  }
}
