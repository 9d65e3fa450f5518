import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { until } from '../stand-ins/channel.js';
import { useStall, wordsOf } from './stall.js';

describe('the rich menus', () => {
  const openStall = useStall();

  async function start(yaml?: string) {
    const stall = await openStall({ yaml });
    const { account } = stall.line;
    const labelsOf = (user: string) => account.menuOf(user)?.buttons.map(({ label }) => label);
    const eventually = (what: string, holds: () => unknown) =>
      until(what, () => stall.bot().advance(1000).then(holds), 60_000);
    return { stall, account, labelsOf, eventually, ours: stall.bot().officialAccount! };
  }

  it('have no button that the bot does not know', async () => {
    const { stall, account, ours } = await start('booking: { seats: 8 }\nhours: { mon-sun: 08:00-20:00 }');
    await stall.person('line', 'boss').say(`/pair ${await stall.bot().continuum.pairingCode()}`);
    await ours.installMenus(false);
    for (const user of ['nok', 'boss']) {
      const answers = new Set<string>();
      for (const button of account.menuOf(user)!.buttons)
        answers.add(wordsOf(await stall.person('line', user).send(stall.line.tap(user, button))));
      expect([...answers])
        .to.have.length(6)
        .and.not.include('');
      expect([...answers].join()).not.to.match(/no longer works|not sure/);
    }
  });

  it('follow the shop and its team, and leave no old menu behind', async () => {
    const { stall, account, labelsOf, eventually, ours } = await start();
    await ours.installMenus(false);
    expect(labelsOf('nok')).to.eql(['Menu', 'My order', 'The usual', 'Talk to us']);
    appendFileSync(join(stall.bot().shop, 'shop.yaml'), 'booking: { seats: 8 }\n');
    await eventually('a booking button', () => labelsOf('nok')?.includes('Book a table') && account.menus.size === 2);

    const boss = stall.person('line', 'boss');
    await boss.say(`/pair ${await stall.bot().continuum.pairingCode()}`);
    await stall.person('line', 'som').say(`/pair ${await stall.bot().continuum.pairingCode('staff')}`);
    await eventually('the team’s menu', () => labelsOf('som')?.includes('Desk'));
    await boss.say('/pairings');
    const revoke = stall.line
      .seenIn('boss')
      .flatMap(({ buttons }) => buttons)
      .findLast(({ action }) => action.data?.startsWith('/revoke'));
    await boss.send(stall.line.tap('boss', revoke!));
    await eventually('the customers’ menu', () => labelsOf('som')?.includes('Menu'));
    expect(labelsOf('boss')).to.include('Desk');
  });

  it('are not installed unasked, and take the place of the shop’s own only when told to', async () => {
    const { stall, account, ours } = await start();
    await stall.bot().advance(1000);
    expect(stall.line.callsTo('rich-menu')).to.eql([]);

    account.hasManagersMenu = true;
    await ours.installMenus(false);
    expect([(await ours.richMenus.state()).shown, account.defaultMenu]).to.eql(['theirs', undefined]);

    account.menus.set('own', { request: {}, picture: Buffer.alloc(1) });
    account.defaultMenu = 'own';
    await ours.installMenus(false);
    expect(account.defaultMenu).to.equal('own');
    await ours.installMenus(true);
    expect((await ours.richMenus.state()).shown).to.equal('ours');
    await ours.removeMenus();
    expect([account.defaultMenu, ...account.menus.keys()]).to.eql(['own', 'own']);
  });

  it('leave nothing behind when a picture is refused', async () => {
    const { stall, account, ours } = await start();
    stall.line.fail('rich-menu-picture', { status: 500 });
    expect(await ours.installMenus(false).catch(({ code }) => code)).to.equal('unreachable');
    expect(account.menus.size).to.equal(0);
  });
});
