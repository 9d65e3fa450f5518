name: ข้าวมันไก่โกเล้ง
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 07:00-19:00
promptpay: '0800005521'
delivery: { fee: 25, free_from: 450 }
mandate:
  order: { up_to: 20000 }
  cancel: auto
  change: auto
