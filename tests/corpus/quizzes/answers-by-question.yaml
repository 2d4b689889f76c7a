AUTHOR: anonymous
Which bird hoots?:
- owl
- an owl
Name the fish that goes with chips:
- cod
Who has antlers?:
- elk
