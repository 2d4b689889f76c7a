FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release && packaging/image-files target/release/ghostword /files

# To use a program that is already built, replace this stage: --build-context files=FOLDER
FROM scratch AS files
COPY --from=build /files /

# The image has no shell. Certificates and time zones are compiled into the program.
FROM scratch
COPY --from=files --chown=10001:10001 /data /data
COPY --from=files /system /
USER 10001:10001
# The bot keeps its .env and its database in this folder.
WORKDIR /data
VOLUME /data
ENV PATH=/usr/bin METRICS_ADDR=127.0.0.1:9100
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["ghostword", "health"]
ENTRYPOINT ["ghostword"]
