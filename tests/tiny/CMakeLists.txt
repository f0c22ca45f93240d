if(TARGET tiny_game AND TARGET mazegen AND NOT CMAKE_CROSSCOMPILING)
  add_test(NAME tiny_game COMMAND ${CMAKE_COMMAND}
    -DGAME=$<TARGET_FILE:tiny_game> -DMAZEGEN=$<TARGET_FILE:mazegen>
    -DCAMPAIGN=${PROJECT_SOURCE_DIR}/examples/game/campaign.json
    -P ${CMAKE_CURRENT_SOURCE_DIR}/play.cmake)
endif()
