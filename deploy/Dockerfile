# From the root of the repository: docker build -f deploy/Dockerfile -t vedette .
FROM debian:12 AS build
COPY . /source
RUN cp "$(/source/deploy/package.sh)" /vedette.deb

FROM debian:12-slim
COPY --from=build /vedette.deb /tmp/
RUN apt-get update && apt-get install -y --no-install-recommends /tmp/vedette.deb \
 && rm -rf /tmp/vedette.deb /var/lib/apt/lists \
 && useradd --system vedette && install -d -o vedette -m 700 /data
USER vedette
ENV XDG_DATA_HOME=/data LANG=C.UTF-8
VOLUME /data
EXPOSE 7815/tcp 7815/udp 7816/tcp
CMD ["vedette-server", "serve"]
