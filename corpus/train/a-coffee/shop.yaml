name: Slow Heron Coffee Bar
languages: [en, th]
promptpay: '0800000142'
delivery: { fee: 40, free_from: 600 }
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
booking: { seats: 36, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 15 }
  change: { within_minutes: 15 }
  discount: ask
  refund: ask
