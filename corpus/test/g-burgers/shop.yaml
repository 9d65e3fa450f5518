name: เบอร์เกอร์หมีอ้วน Fat Bear Burgers
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours:
  sun-thu: 11:00-23:00
  fri, sat: 11:00-01:00
promptpay: '0800007753'
delivery: { fee: 35, free_from: 600 }
mandate:
  order: { up_to: 15000 }
  cancel: auto
  change: auto
