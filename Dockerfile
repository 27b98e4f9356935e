FROM rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked \
    && cp target/release/hinkey /hinkey \
    && mkdir /data

# A C library and little else. The binary carries its font, migrations and root certificates.
FROM gcr.io/distroless/cc-debian12:nonroot
COPY --from=build /hinkey /usr/local/bin/hinkey
COPY --from=build --chown=65532:65532 /data /data
COPY fonts/OFL.txt LICENSE-* /usr/share/doc/hinkey/
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV HINKEY_DATABASE=/data/hinkey.db \
    HINKEY_CACHE=/data/cache \
    HINKEY_LISTEN=0.0.0.0:9090
EXPOSE 9090
ENTRYPOINT ["/usr/local/bin/hinkey"]
