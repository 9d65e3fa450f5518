import type { Language } from '../../judge/vocabulary.js';

const en = {
  pickTime: 'Pick a time',
  sendLocation: 'Send location',
  sendSlip: 'Send the slip',
  copyPromptPay: 'Copy PromptPay id',
  openMap: 'Open the map',
  openDesk: 'Open the desk',
  howToAnswerInGroup: 'To answer in this group, tap a button or mention me with @.',
  howToOrderInGroup: 'To order in this group, mention me with @ and say what you’d like.',
};

/** The labels of shortcuts, and how to reach the bot in a group. */
export const SHORTCUT_WORDS: Readonly<Record<Language, typeof en>> = {
  en,
  th: {
    pickTime: 'เลือกวันและเวลา',
    sendLocation: 'ส่งตำแหน่ง',
    sendSlip: 'ส่งสลิป',
    copyPromptPay: 'คัดลอกพร้อมเพย์',
    openMap: 'เปิดแผนที่',
    openDesk: 'เปิดหน้าจัดการร้าน',
    howToAnswerInGroup: 'ในกลุ่มนี้ กดปุ่มหรือพิมพ์ @ แท็กร้านก่อนตอบนะคะ',
    howToOrderInGroup: 'สั่งในกลุ่มนี้ได้เลยค่ะ พิมพ์ @ แท็กร้าน แล้วตามด้วยรายการที่ต้องการนะคะ',
  },
};
