name: อบอุ่นโฮมเบค
hours: 08:00-20:00
rounds: ['11:00', '16:00']
capacity: { เค้ก: 3 }
delivery: { fee: 60 }
payment: { deposit_percent: 50, deposit_from: 600 }
promptpay: '0800000472'
mandate:
  order: auto
  change: auto
  cancel: auto
