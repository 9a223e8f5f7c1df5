# The screens outside a fight. All three grow from the game's motif: a thrust up a fifth, which is
# held and then answered by steps.
format: 1
music:
  title: # D minor: a horn call over harp and strings, which climbs a tone for its return
    tempo: 92
    level: 0.28
    reverb: 0.5
    phrases:
      call: D4*2 A4*4 G4 F4
    parts:
      tune:
        play: horn
        step: 0.5
        pan: -0.15
        notes: >
          $call | E4*3 F4 E4*2 C4*2 | D4*2 Bb4*4 A4 G4 | A4*6 .*2 |
          $call^5 | A4*3 Bb4 A4*2 F4*2 | G4*2 Bb4*2 A4*2 E4*2 | D4*6 .*2
      song:
        play: fiddle
        step: 0.5
        gain: 0.8
        pan: 0.2
        notes: >
          C5*3 A4 F5*4 | E5*3 D5 C5*4 | D5*3 A4 F5*2 E5 D5 | E5*4 C5*2 A4*2 |
          Bb4*2 F5*4 E5 D5 | C5*3 D5 C5*2 A4*2 | Bb4*2 D5*2 G5*2 F5*2 | E5*6 .*2
      climb: { play: cello, step: 0.5, gain: 0.9, notes: $call^-7 | G3*6 .*2 | $call^-5 | A3*6 .*2 | $call^-3 | B3*6 .*2 | $call^2 | F#4*4 D#4*4 }
      echo: { play: flute, step: 0.5, gain: 0.6, pan: 0.4, notes: .*8 | Eb5*2 Bb5*4 G5*2 | .*8 | F5*2 C6*4 A5*2 | .*8 | G5*2 D6*4 B5*2 | G5*8 | F#5*8 }
      descant: { play: fiddle, step: 2, gain: 0.5, pan: 0.35, notes: F5*2 | G5 E5 | F5 D5 | C5 F5 | Bb5 G5 | F5 D5 | D5 C#5 | F5 . }
      opening: { play: flute, step: 0.5, gain: 0.8, pan: 0.2, notes: $call^12 | F5*6 .*2 | D5*2 G5*4 F5 D5 | E5*6 .*2 }
      farewell: { play: flute, step: 0.5, gain: 0.8, pan: 0.2, notes: C5*2 G5*4 F5 E5 | E5*6 .*2 | Bb4*2 F5*4 E5 D5 | C#5*6 .*2 }
      pad: { play: strings, step: 4, from: F3, gain: 0.55, notes: c }
      harp: { play: harp, step: 0.5, from: G2, gain: 0.6, pan: 0.35, notes: 1 5 8 10 12 10 8 5 }
      low: { play: cello, step: 4, from: C2, gain: 0.45, notes: b }
      kettle: { play: timpani, step: 0.5, from: F2, gain: 0.6, notes: 1*8 | 1*6 1 1 }
      march: { play: snare, step: 0.25, gain: 0.25, pan: -0.3, notes: x . . o x . . . x . o o x . o . }
      crash: { play: crash_cymbal, step: 16, gain: 0.2, notes: x }
    sections:
      intro: { chords: Dm | Bb | Gm | A, parts: [opening, pad, harp, low], gain: 1.1 }
      a: { chords: Dm | C | Bb | F | Gm | Dm/F | Gm A | Dm, parts: [tune, pad, harp, low, kettle] }
      b: { chords: F | C/E | Dm | Am | Bb | F/A | Gm | A, parts: [song, pad, harp, low], gain: 1.05 }
      bridge: { chords: Gm | Eb | Am | F | Bm | G | Em | B7, parts: [climb, echo, pad, kettle, march] }
      return: { chords: Dm | C | Bb | F | Gm | Dm/F | Gm A | Dm, parts: [tune, descant, pad, harp, low, kettle, march, crash] }
      coda: { chords: C | Am | Bb | A, parts: [farewell, pad, harp, low], gain: 1.05 }
    order: [intro, a, b, bridge, return^2, coda]

  camp: # F major, in three: the motif as a lullaby for lute and flute
    tempo: 78
    bar: 3
    level: 0.37
    reverb: 0.4
    phrases:
      lullaby: >
        F4*2 C5*3 Bb4 | G4*3 A4 G4*2 | F4*2 D5*3 C5 | Bb4*4 .*2 |
        A4*2 F5*3 E5 | D5*3 C5 Bb4*2 | G4*2 Bb4*2 E4*2 | F4*4 .*2
    parts:
      tune: { play: flute, step: 0.5, gain: 0.8, pan: 0.2, notes: $lullaby }
      low_tune: { play: cello, step: 0.5, gain: 0.8, pan: 0.1, notes: $lullaby^-12 }
      embers: { play: celesta, step: 0.5, gain: 0.6, pan: 0.4, notes: F5*2 C6*4 | .*2 Bb5*2 F5*2 | A5*2 D6*4 | .*2 G5*2 E5*2 }
      stars: { play: celesta, from: G4, gain: 0.4, pan: 0.45, notes: . 10 8 | . 5 . }
      song:
        play: flute
        step: 0.5
        gain: 0.7
        pan: 0.2
        notes: >
          A5*3 G5 F5*2 | E5*4 C5*2 | D5*2 F5*2 Bb5*2 | A5*4 .*2 |
          G5*3 F5 D5*2 | F5*3 E5 D5*2 | B4*2 D5*2 G5*2 | E5*4 .*2
      memory:
        play: cello
        step: 0.5
        gain: 0.8
        notes: >
          F3*2 Ab3*3 Db4 | C4*4 Ab3*2 | Bb3*2 F4*3 Db4 | C4*4 .*2 |
          Db4*2 Ab4*3 F4 | G4*3 F4 Eb4*2 | F4*6 | E4*4 .*2
      lute: { play: lute, step: 0.5, from: A2, gain: 0.75, pan: -0.3, notes: 1 5 8 10 8 5 }
      strum: { play: lute, from: A3, gain: 0.7, pan: -0.3, notes: . c c }
      pad: { play: strings, step: 3, from: A3, gain: 0.4, notes: c }
      low: { play: plucked_bass, step: 3, from: C2, gain: 0.8, notes: b }
      tap: { play: hand_drum, step: 0.5, gain: 0.35, pan: 0.3, notes: x . . o o . | x . o . o . }
    sections:
      intro: { chords: F | Bb/F | Dm | C, parts: [embers, lute, pad, low], gain: 1.3 }
      a: { chords: F | C/E | Dm | Bb | F/A | Gm | C7 | F, parts: [tune, lute, low] }
      a2: { chords: Dm | C | Bb | Gm | F/C | Bb | C7 | F, parts: [low_tune, stars, strum, low, tap], gain: 1.05 }
      b: { chords: Dm | Am | Bb | F | Gm | Dm | G | C, parts: [song, lute, pad, low, tap] }
      bridge: { chords: Db | Ab | Bbm | F | Db | Eb | Csus4 | C, parts: [memory, stars, pad, low] }
      return: { chords: F | C/E | Dm | Bb | F/A | Gm | C7 | F, parts: [tune, lute, stars, pad, low, tap], gain: 0.92 }
    order: [intro, a, a2, b, bridge, return]

  route: # A dorian, at a walk: the motif on the road, with a fork in it
    tempo: 108
    level: 0.38
    reverb: 0.35
    phrases:
      stride: A4 . E5*3 D5 C5 B4
      road: >
        C5*2 A4*2 .*2 E4 A4 | G4 . D5*3 C5 B4 A4 | A4*2 F#4*2 .*4 |
        F4 . C5*3 D5 E5 F5 | G5*2 E5*2 C5*2 E5*2 | F5*2 D5*2 B4*2 G#4*2 | A4*4 .*4
    parts:
      tune: { play: shawm, step: 0.5, gain: 0.75, pan: 0.2, notes: $stride $road }
      low_tune: { play: bassoon, step: 0.5, gain: 0.85, pan: 0.1, notes: $stride^-12 $road^-12 }
      hint: { play: celesta, step: 0.5, gain: 0.7, pan: 0.3, notes: $stride | A4*8 | .*2 C5*2 F5*2 A5*2 | G#5*8 }
      view:
        play: flute
        step: 0.5
        gain: 0.75
        pan: 0.25
        notes: >
          G5*4 E5*2 G5*2 | D5*6 B4*2 | A4*2 C5*2 F5*3 G5 | E5*6 .*2 |
          A5*4 F5*2 A5*2 | E5*6 C5*2 | D5*2 F5*2 Bb5*3 A5 | G#5*6 .*2
      left: { play: shawm, step: 0.5, gain: 0.75, pan: -0.5, notes: $stride^-7 | F4*4 .*4 | .*8 | .*8 | $stride^-2 | Bb4*4 .*4 | .*8 | B4*4 G#4*4 }
      right: { play: bassoon, step: 0.5, gain: 0.85, pan: 0.5, notes: .*8 | .*8 | $stride^-16 | Ab3*4 .*4 | .*8 | .*8 | $stride^-17 | E3*8 }
      bars: { play: marimba, step: 0.5, from: E3, gain: 0.5, pan: -0.35, notes: 1 5 8 5 10 5 8 5 }
      glints: { play: celesta, step: 0.5, from: E4, gain: 0.35, pan: 0.45, notes: .*3 8 . 10 . 12 | .*8 }
      walk: { play: plucked_bass, from: A1, gain: 0.8, notes: 1 5 8 5 | 1 3 5 3 }
      pad: { play: strings, step: 4, from: G3, gain: 0.4, notes: c }
      boots: { play: hand_drum, step: 0.5, gain: 0.45, pan: 0.2, notes: x . o . x . o o }
      grit: { play: shaker, step: 0.5, gain: 0.12, pan: -0.4, notes: o x }
    sections:
      intro: { chords: Am | D | F | E, parts: [hint, bars, walk, pad], gain: 1.25 }
      a: { chords: Am | Am | G | D | F | C | Dm E | Am, parts: [tune, bars, walk, boots] }
      a2: { chords: Am | F | G | D | F | C | Dm E | Am, parts: [low_tune, glints, bars, walk, boots, grit] }
      b: { chords: C | G | F | C | Dm | Am | Bb | E, parts: [view, bars, pad, walk, grit], gain: 0.95 }
      bridge: { chords: Dm | Bb | Fm | Db | Gm | Eb | Em | E, parts: [left, right, glints, pad, walk, boots] }
      return: { chords: Am | Am | G | D | F | C | Dm E | Am, parts: [tune, low_tune, bars, pad, walk, boots, grit], gain: 0.88 }
    order: [intro, a, a2, b, bridge, return]
