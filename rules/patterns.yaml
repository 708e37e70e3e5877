# The words by which errors are grouped into patterns. All are in lower case.

# A name follows these.
kinds: >-
  account app application artifact attribute branch broker bucket campaign certificate channel chart class client cluster collection
  column configmap constraint consumer container cronjob customer dashboard database dataset db deployment device directory document domain
  endpoint entity exchange field file flag folder group host hostname image index instance interface job key label lease locale member merchant
  model module name named namespace node object org organisation organization package parameter partner peer pipeline plan plugin pod policy
  pool principal profile project property provider queue region relation replica repo repository resource role route rule schema secret server
  service shard site sku slug store stream subscription table task team template tenant topic upstream user username variable vendor view volume
  worker workflow workspace zone

# What follows these says why, or what was being done. It is never a name.
causes: >-
  action cause code condition err errno error exit kind level method op operation phase reason result signal sqlstate stage state status step type verb

# A number after these is a code.
codes: >-
  code errno error exit exited http received responded returned signal sqlstate status statuscode status_code got

# These say what went wrong. They are never a name, nor part of one.
telling: >-
  a an the is are was were be been has have had not no for of on in at to from with by and or but as after before while during already
  cannot could did does will must should too
  abort aborted absent bad blocked broken busy canceled cancelled closed conflict corrupt corrupted crash crashed dead deadlock declined denied
  disabled down duplicate empty eof err error evicted exceeded exception exhausted exists expired fail failed failure false fatal forbidden found
  full illegal insufficient invalid killed limit limited locked lost malformed mismatch missing nan nil none null offline oom overflow panic
  readonly refused rejected required reset revoked stale suspended throttled timed timeout true unable unauthenticated unauthorized unavailable
  undefined unexpected unhealthy unknown unreachable unresponsive unsupported

# Ordinary words of a log that a dictionary lacks.
terms: >-
  acl amqp api args auth authn authz avro cassandra cdn clickhouse cors cpu cron csrf csv dns dynamodb elasticsearch env errno etcd fsync ftp
  goroutine gpu graphql grpc gzip html http https imap init inode io ip json jwks jwt kafka kubelet ldap memcached mkdir mongo mongodb mutex mysql
  nats nginx oauth oidc pdf postgres postgresql protobuf rabbitmq redis rpc saml sms smtp sql sqlite sqs ssh ssl stat stderr stdin stdout syscall
  tcp tls toml udp unix unlink unmarshal uri url utf uuid webhook websocket xml yaml
