const char PERSON = '{{ person }}', FIRE = '{{ fire }}', WALL = '{{ wall }}', FLOOR = '{{ floor }}', DOOR = {{ "'" ~ door ~ "'" if door else 0 }};
const bool COUNTED = {{ counted | lower }}, WIDTH_FIRST = {{ width_first | lower }}, PRINTS_ROUTE = {{ prints_route | lower }};
const int MOST_CASES = {{ most_cases or 100000000 }}, MOST_SIDE = {{ most_side }}, MOST_CELLS = {{ most_cells }};
const char NO_ESCAPE[] = "{{ impossible }}";
