# From the root of the checkout: docker build --file deploy/Dockerfile --tag parlour .

FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/parlour && /opt/parlour/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/parlour /opt/parlour
RUN useradd --uid 10001 parlour && install --directory --owner parlour --mode 700 /data
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA=/data
USER parlour
WORKDIR /data
VOLUME /data
ENTRYPOINT ["parlour"]
CMD ["run"]
