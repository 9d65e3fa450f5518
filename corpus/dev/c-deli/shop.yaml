name: Salt & Crumb Deli
languages: [en, th]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800000133'
delivery: { fee: 40 }
booking: { seats: 36, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 10 }
  change: { within_minutes: 10 }
  discount: ask
  refund: ask
