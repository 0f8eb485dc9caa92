# docker compose -f docs/deploy/compose.yaml up --build
# The replicas are separate services so that they can be replaced one at a time.
x-replica: &replica
  build:
    context: ../..
    target: ${MINERAL_TARGET:-service}  # or runtimes, with the page's compilers
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  mem_limit: 640m
  environment:
    MINERAL_DRAIN_DELAY: "2"
  stop_grace_period: 20s  # the drain delay, the drain timeout, and a little more

services:
  one: *replica
  two: *replica
  three: *replica
  proxy:
    image: haproxy:2.6
    restart: unless-stopped
    depends_on: [one, two, three]
    ports: ["8080:8080"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
