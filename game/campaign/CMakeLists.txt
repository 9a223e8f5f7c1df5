riposte_layer(campaign COLD PUBLIC riposte_content riposte_match)
