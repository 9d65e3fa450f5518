import { stringify } from 'yaml';
import { loadShop } from '../../shop/load.js';
import { shopFolder } from './running-bot.js';

const SETTINGS = {
  name: 'โรตีริมคลอง',
  hours: { 'mon-sat': '09:00-21:00' },
  promptpay: '0000000000',
  delivery: { fee: 20, free_from: 300 },
  booking: { seats: 10, minutes: 60 },
};

const MANDATE = {
  order: { up_to: 500 },
  booking: { up_to_people: 6 },
  cancel: { within_minutes: 10 },
  change: { within_minutes: 10 },
  discount: 'ask',
  refund: 'ask',
};

export const MENU = `id,name,name_en,category,price,options,allergens,stock
roti,โรตี,Roti,โรตี,30,topping,แป้งสาลี|นม,
mataba,มะตะบะ,Mataba,โรตี,50,,แป้งสาลี|ไข่,4
satay,สะเต๊ะ,Satay,ของทานเล่น,60,,ถั่วลิสง,
samosa,ซาโมซ่า,Samosa,ของทานเล่น,25,,,
tea,ชาชัก,Pulled Tea,เครื่องดื่ม,35,temperature|sweetness,นม,
longan,น้ำลำไย,Longan Juice,เครื่องดื่ม,20,,none,
`;

const OPTIONS = `group,id,name,name_en,price,choose,default,allergens
topping,banana,กล้วย,Banana,10,any,,none
topping,cheese,ชีส,Cheese,15,any,,นม
temperature,hot,ร้อน,Hot,0,one,,none
temperature,iced,เย็น,Iced,5,one,,none
sweetness,normal,หวานปกติ,Normal sweet,0,one,yes,none
sweetness,less,หวานน้อย,Less sweet,0,one,,none
`;

const FAQ = `id,questions,answer,answer_en
parking,มีที่จอดรถไหม|is there parking,จอดข้างสะพานได้ค่ะ,Park beside the bridge.
`;

type Settings = Record<string, unknown> & { mandate?: object };

/** An invented roti stall. `settings` replace those of its shop.yaml, and single entries of its Mandate. */
export function rotiFolder(settings: Settings = {}, files: Record<string, string> = {}) {
  const yaml = stringify({ ...SETTINGS, ...settings, mandate: { ...MANDATE, ...settings.mandate } });
  return shopFolder({ 'shop.yaml': yaml, 'menu.csv': MENU, 'options.csv': OPTIONS, 'faq.csv': FAQ, ...files });
}

export const rotiShop = (settings?: Settings, files?: Record<string, string>) => loadShop(rotiFolder(settings, files));
