name: Slow Heron Roasters
languages: [en, th]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800005263'
delivery: { fee: 40, free_from: 700 }
booking: { seats: 34, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 30 }
  change: { within_minutes: 30 }
  discount: ask
  refund: ask
