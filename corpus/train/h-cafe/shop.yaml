name: Lamphu Coffee ลำพูคอฟฟี่
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 07:30-20:00
promptpay: '0800006634'
delivery: { fee: 35, free_from: 600 }
booking: { seats: 28, minutes: 90 }
mandate:
  order: { up_to: 20000 }
  booking: { up_to_people: 8 }
  cancel: auto
  change: auto
