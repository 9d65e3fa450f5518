name: บ้านอบอุ่น เค้กโฮมเมด
languages: [th, en]
timezone: Asia/Bangkok
currency: THB
hours: 08:00-21:00
promptpay: '0800005529'
delivery: { fee: 60, free_from: 1500 }
mandate:
  order: { up_to: 30000 }
  cancel: auto
  change: auto
