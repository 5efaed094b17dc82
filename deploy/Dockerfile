# From the root of the checkout: docker build --file deploy/Dockerfile --tag parlour .

FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --uid 10001 parlour && install --directory --owner parlour --mode 700 /data
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA=/data
# Without these, glibc keeps freed memory.
ENV GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.mmap_threshold=4000000:glibc.malloc.trim_threshold=8000000
USER parlour
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=20s --start-period=5m --retries=2 CMD ["parlour", "status"]
ENTRYPOINT ["parlour"]
CMD ["run"]
