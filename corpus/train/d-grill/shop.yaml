name: หมูย่างเตาถ่านแม่คำปุ่น
languages: [th, en]
hours: 08:00-21:00
promptpay: '0800000471'
delivery: { fee: 30 }
booking: { seats: 40, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 10 }
  cancel: { within_minutes: 30 }
  change: { within_minutes: 30 }
