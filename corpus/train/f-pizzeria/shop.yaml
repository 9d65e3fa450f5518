name: Forno Lanterna
languages: [en, th]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800006638'
delivery: { fee: 50, free_from: 900 }
booking: { seats: 48, minutes: 90 }
mandate:
  order: { up_to: 30000 }
  booking: { up_to_people: 10 }
  cancel: auto
  change: auto
