name: บ้านขนมอุ่นเตา
languages: [th, en]
promptpay: '0800000143'
delivery: { fee: 50, free_from: 800 }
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
