name: Crooked Oven Bistro
languages: [en, th]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800000212'
delivery: { fee: 40, free_from: 700 }
booking: { seats: 44, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 15 }
  change: { within_minutes: 15 }
  discount: ask
  refund: ask
