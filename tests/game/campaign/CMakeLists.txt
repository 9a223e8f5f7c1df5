riposte_tests(campaign LINK riposte_campaign)
