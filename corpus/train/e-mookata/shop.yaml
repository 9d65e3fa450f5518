name: ลานลมโชย หมูกระทะ
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800004172'
delivery: { fee: 30, free_from: 600 }
booking: { seats: 80, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 30 }
  change: { within_minutes: 30 }
  discount: ask
  refund: ask
