classes:
  success: {event: yes, value: good}
  loss:    {event: yes, value: bad}
  deceit:  {is: loss, norm: broken}
entries:
  - {is: success, verbs: [pass, win]}
  - {is: loss, strength: high, verbs: [die]}
  - {is: loss, verbs: [lose]}
  - {is: deceit, verbs: [lie to]}
  - {event: yes, value: plain, verbs: [leave]}
  - {event: yes, value: mixed, verbs: [retire]}
  - {party: self, words: [i, me, my]}
  - {party: other, words: [he, she]}
  - {negation: plain, words: [not, never]}
