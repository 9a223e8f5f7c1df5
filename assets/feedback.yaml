# The default feedback contract: what the player sees, hears and feels for each kind of impact.
# A pack changes any of it under its own `feedback` key.
#
# Each row reaches two or more of sight (flash, sparks), sound and touch (shake, rumble), and holds
# the two figures for 3 to 8 ticks. The more a moment matters, the longer the hold.
feedback:
  hit:          { hit_stop_ticks: 4, shake_pixels: 2, flash_percent: 60,  sparks: 8,  rumble_percent: 25, sound: hit }
  critical:     { hit_stop_ticks: 7, shake_pixels: 6, flash_percent: 90,  sparks: 18, rumble_percent: 60, sound: critical }
  glance:       { hit_stop_ticks: 3, shake_pixels: 1, flash_percent: 25,  sparks: 4,  rumble_percent: 10, sound: glance }
  player_hurt:  { hit_stop_ticks: 6, shake_pixels: 7, flash_percent: 80,  sparks: 10, rumble_percent: 70, sound: player_hurt }
  absorbed:     { hit_stop_ticks: 4, shake_pixels: 2, flash_percent: 30,  sparks: 10, rumble_percent: 30, sound: absorbed }
  riposte:      { hit_stop_ticks: 8, shake_pixels: 5, flash_percent: 100, sparks: 24, rumble_percent: 65, sound: riposte }
  counter:      { hit_stop_ticks: 5, shake_pixels: 3, flash_percent: 50,  sparks: 12, rumble_percent: 40, sound: counter }
  guard_broken: { hit_stop_ticks: 7, shake_pixels: 7, flash_percent: 80,  sparks: 20, rumble_percent: 75, sound: guard_broken }
  outflank:     { hit_stop_ticks: 7, shake_pixels: 4, flash_percent: 70,  sparks: 16, rumble_percent: 50, sound: outflank }
  stand_firm:   { hit_stop_ticks: 7, shake_pixels: 6, flash_percent: 70,  sparks: 16, rumble_percent: 60, sound: stand_firm }
  intercept:    { hit_stop_ticks: 4, shake_pixels: 2, flash_percent: 35,  sparks: 8,  rumble_percent: 25, sound: intercept }
  miss:         { hit_stop_ticks: 3, shake_pixels: 0, flash_percent: 0,   sparks: 3,  rumble_percent: 0,  sound: miss }
  heal:         { hit_stop_ticks: 3, shake_pixels: 0, flash_percent: 30,  sparks: 10, rumble_percent: 0,  sound: heal }
  defeat:       { hit_stop_ticks: 8, shake_pixels: 6, flash_percent: 90,  sparks: 22, rumble_percent: 55, sound: defeat }
  phase:        { hit_stop_ticks: 8, shake_pixels: 10, flash_percent: 100, sparks: 30, rumble_percent: 90, sound: phase }
  strike_brace: { hit_stop_ticks: 7, shake_pixels: 6, flash_percent: 90,  sparks: 20, rumble_percent: 60, sound: strike_brace }
  broken:       { hit_stop_ticks: 8, shake_pixels: 8, flash_percent: 90,  sparks: 16, rumble_percent: 75, sound: broken }
  finisher:     { hit_stop_ticks: 8, shake_pixels: 12, flash_percent: 100, sparks: 40, rumble_percent: 100, sound: finisher }
  slam:         { hit_stop_ticks: 6, shake_pixels: 8, flash_percent: 60,  sparks: 12, rumble_percent: 65, sound: slam }
