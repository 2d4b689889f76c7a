# The first start:
#   docker compose run --rm ghostword init
#   docker compose up --detach
# Settings go in a file called .env beside this one: see .env.example.
name: ghostword

services:
  ghostword:
    # The image is built from the source, unless one of this name has been loaded from a release.
    image: ghostword
    build: .
    pull_policy: never
    restart: unless-stopped
    # The bot takes up to 15 seconds to finish the moves in flight.
    stop_grace_period: 20s
    env_file:
      - path: .env
        required: false
    volumes:
      - data:/data

  # This runs only if .env has COMPOSE_PROFILES=postgres. The bot waits for it to start.
  postgres:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: ghostword
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
