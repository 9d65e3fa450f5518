/** Somebody other than the writer, as alternatives of a pattern. Words that customers also call the shopkeeper by are left out. */
export const OTHER_PEOPLE = {
  th: `เพื่อน|แฟน|แม่(?!ค้า)|พ่อ(?!ค้า)|ลูก(?!ชิ้น|ค้า)|น้อง|พี่(?:สาว|ชาย|ที่|เขา|เค้า)|หลาน|ยาย|(?<!อ)ย่า(?!ง)|ปู่|คุณตา|อาม่า|อากง|ญาติ|
    สามี|ภรรยา|เมีย|ผัว|หัวหน้า|เจ้านาย|บอส|ครู|อาจารย์|รูมเมท|รุ่นพี่|แขก|เด็กๆ|คนอื่น|คนป่วย|คนงาน|ลูกน้อง|(?:ลุง|ป้า|พี่|น้า)(?:ยาม|ข้างบ้าน|แม่บ้าน|วิน)|เขา`,
  en: `\\w*friends?|wife|husband|hubby|partner|fianc\\w+|mum|mom|mother|dad|father|parents|sons?|daughters?|kids?|child|children|
    baby|toddler|(?:little|my) (?:boy|girl)|sister|brother|grand(?:ma|pa|dad|mother|father|son|daughter|kids?|parents)|nan|granny|aunt\\w*|uncle|
    cousin|niece|nephew|in-laws?|boss|manager|colleagues?|co-?workers?|clients?|guests?|visitors?|neighbou?r|
    (?:room|flat|house|class)mate|teacher|intern|assistant|secretary|receptionist|guard|cleaner|nanny|landl(?:ord|ady)|customer`,
};
