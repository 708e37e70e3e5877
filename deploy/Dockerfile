# From the repository's root: docker build -f deploy/Dockerfile -t intake:local .

FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
RUN CGO_ENABLED=1 go build -tags encoder -ldflags "-s -w -X main.version=${VERSION}" -o /out/intake ./cmd/intake
# ENCODER_MODEL=false leaves out the model and ONNX Runtime. The other two name mirrors of huggingface.co and pypi.org.
ARG ENCODER_MODEL=true
ARG HF_ENDPOINT=""
ARG PIP_INDEX_URL=""
RUN mkdir /out/encoder \
 && if [ "${ENCODER_MODEL}" = true ]; then /out/intake encoder pull /out/encoder; fi \
 && chmod -R a+rX /out

FROM debian:bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates curl libstdc++6 \
 && rm -rf /var/lib/apt/lists/* \
 && groupadd --gid 10001 intake \
 && useradd --uid 10001 --gid intake --no-create-home --home-dir /var/lib/intake --shell /usr/sbin/nologin intake \
 && install -d -o intake -g intake -m 0750 /var/lib/intake
COPY --from=build /out/encoder /opt/intake/encoder
COPY --from=build /out/intake /usr/local/bin/intake
COPY deploy/intake.yaml /etc/intake/intake.yaml
COPY LICENSE /usr/share/doc/intake/LICENSE
COPY docs/licenses /usr/share/doc/intake/licenses

ENV INTAKE_CONFIG=/etc/intake/intake.yaml INTAKE_LISTEN=0.0.0.0:8080 XDG_CACHE_HOME=/tmp
# Numeric, so that Kubernetes can verify that the user is not root.
USER 10001:10001
WORKDIR /var/lib/intake
EXPOSE 8080 8081
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s CMD ["curl", "-fsS", "--noproxy", "*", "http://127.0.0.1:8081/readyz"]
ENTRYPOINT ["intake"]
CMD ["serve"]
