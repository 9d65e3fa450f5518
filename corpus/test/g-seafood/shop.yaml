name: ครัวลมทะเล ซีฟู้ด
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours:
  daily: 11:00-22:00
  mon: closed
promptpay: '0800005531'
delivery: { fee: 40, free_from: 1200 }
booking: { seats: 60, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: auto
  change: auto
