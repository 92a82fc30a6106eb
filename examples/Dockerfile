# An image with the `layoutshot` command and no Swift toolchain. Fill in the repository, and build from any folder:
#
#   docker build --build-arg REPOSITORY=GIT-URL --tag layoutshot - < Dockerfile
#   docker run --rm --user "$(id -u):$(id -g)" --volume "$PWD:/project" layoutshot test
#
# Add `--target source` for an image that has the toolchain too, for Swift tests and an app's own cells.
#
# How far this was checked: the RUN lines of the first stage ran on Debian 12 with Swift 6.3, and those of the second in
# a minimal Debian 12 root. Docker itself has not built it, so the names of the two base images are untried.

FROM swift:6.3-bookworm AS source
ARG REPOSITORY
RUN git clone --depth 1 -- "${REPOSITORY:?give --build-arg REPOSITORY=GIT-URL}" /opt/layoutshot
RUN /opt/layoutshot/.make/install-packages make && make -C /opt/layoutshot install wheel
WORKDIR /project

FROM debian:bookworm-slim
# The wheel brings Inter. Noto is for other scripts and emoji, ffmpeg for video, and poppler for PDF images.
RUN apt-get update && apt-get install -y --no-install-recommends \
    pipx ffmpeg poppler-utils fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji && rm -rf /var/lib/apt/lists/*
COPY --from=source /opt/layoutshot/dist /tmp/dist
RUN PIPX_HOME=/opt/pipx PIPX_BIN_DIR=/usr/local/bin pipx install /tmp/dist/*.whl && layoutshot doctor
WORKDIR /project
ENTRYPOINT ["layoutshot"]
