riposte_layer(study PUBLIC riposte_gauntlet riposte_lab)
