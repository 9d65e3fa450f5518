import { stringify } from 'yaml';
import { loadShop } from '../../shop/load.js';
import { openCounter } from './counter.js';
import { shopFolder } from './running-bot.js';

export const HOUR = 60 * 60_000;
export const LABEL = 'Ann Lee\n5 Moo 2, Rawai, Muang, Phuket 83130\n089-999-9999';

const BASICS = {
  languages: ['en', 'th'],
  promptpay: '0000000000',
  mandate: { order: 'auto', change: 'auto', cancel: 'auto' },
};

/** Three invented shops. The tests' clock starts on Monday 4 January at 10:00. */
const SELLERS = {
  bakery: {
    settings: {
      hours: { 'mon-sat': '09:00-17:00' },
      rounds: ['11:00', '17:00'],
      capacity: { Pies: 3 },
      payment: { cash: true, deposit_percent: 40, deposit_from: 300, unpaid_hours: 12 },
    },
    'menu.csv': `id,name,name_en,category,price,allergens,lead_hours
apple,พายแอปเปิ้ล,Apple Pie,Pies,300,none,48
pecan,พายพีแคน,Pecan Pie,Pies,450,pecan,24
scone,สโคน,Scone,Small,40,none,
muffin,มัฟฟิน,Muffin,Small,50,none,`,
    'promotions.csv': `name,items,quantity,price,percent,hours
Three for 110,Small,3,110,,
Morning muffins,muffin,,,20,09:00-11:00`,
  },
  kitchen: {
    settings: {
      location: [18.79, 98.98],
      delivery: {
        zones: [
          { up_to_km: 2, fee: 15 },
          { up_to_km: 6, fee: 45 },
        ],
      },
      payment: { cash: true },
    },
    'menu.csv': `id,name,name_en,price,options,allergens,stock,hours
soi,ข้าวซอย,Khao Soi,60,meat|extras,none,5,
jeen,ขนมจีน,Khanom Jeen,45,,none,,11:00-13:00
tea,ชามะนาว,Lemon Tea,25,,none,,`,
    'options.csv': `group,id,name,name_en,price,choose,allergens
meat,chicken,ไก่,Chicken,0,one,none
meat,beef,เนื้อ,Beef,20,one,none
extras,egg,ไข่ต้ม,Boiled egg,10,any,egg`,
  },
  orchard: {
    settings: {
      hours: '09:00-17:00',
      pickup: false,
      post: { fee: 45, free_from: 600 },
      payment: { cash_on_delivery_fee: 30, unpaid_hours: 24 },
    },
    'menu.csv': `id,name,name_en,price,unit,allergens,stock
lychee,ลิ้นจี่,Lychee,90,kg,none,7.5
honey,น้ำผึ้ง,Honey,200,,none,2`,
  },
};

type Seller = keyof typeof SELLERS;

/** `settings` replace those of its shop.yaml. */
export function sellerFolder(seller: Seller, settings: object = {}, files: Record<string, string> = {}) {
  const { settings: own, ...tables } = SELLERS[seller];
  return shopFolder({ 'shop.yaml': stringify({ name: seller, ...BASICS, ...own, ...settings }), ...tables, ...files });
}

export const sellerShop = (...shop: Parameters<typeof sellerFolder>) => loadShop(sellerFolder(...shop));

/** Its payment codes' links name their amounts. */
export async function openSeller(...shop: Parameters<typeof sellerFolder>) {
  const codes: number[] = [];
  const none = () => undefined;
  const paymentQr = (amount: number) => `https://shop.example/pay/${codes.push(amount / 100) && amount}.png`;
  const links = { paymentQr, photo: none, desk: none, picture: none };
  return { ...(await openCounter(undefined, { shop: await sellerShop(...shop), links })), codes };
}
