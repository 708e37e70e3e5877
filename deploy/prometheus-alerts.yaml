# Alert rules for Intake, scraped as the job "intake". See docs/monitoring.md.
groups:
  - name: intake
    rules:
      - alert: IntakeDown
        expr: up{job="intake"} == 0 or absent(up{job="intake"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Intake does not answer scrapes
      - alert: IntakeCannotReachNATS
        expr: intake_nats_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach NATS, so its senders get 503"
      - alert: IntakeBacklog
        expr: max by (stage) (intake_pending_messages) > 1000
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} messages wait for {{ $labels.stage }}"
      - alert: IntakeWorkerStalled
        expr: max(min_over_time(intake_pending_messages{stage="worker"}[10m])) > 0 and sum(rate(intake_items_total[10m])) == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Events wait and no worker handles them; run intake doctor
      - alert: IntakeProbeUnanswered
        expr: max by (lane) (intake_probe_wait_seconds) > 300 or absent(intake_probe_wait_seconds)
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: A probe does not get through the worker; run intake doctor
      - alert: IntakeWorkStuck
        expr: |
          max by (stage) (intake_oldest_unfinished_seconds{stage="worker"}) > 900
          or max by (stage) (intake_oldest_unfinished_seconds) > 7200
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "A message has waited {{ $value | humanizeDuration }} for {{ $labels.stage }}; run intake doctor"
      - alert: IntakeSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(intake_latency_seconds_bucket[10m]))) > 30
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: One item in twenty takes more than 30 seconds
      - alert: IntakeWritesFailing
        expr: sum by (connector) (increase(intake_writes_total{status="failed"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: "Writes to {{ $labels.connector }} fail; run intake doctor"
      - alert: IntakeDeadLetters
        expr: max(intake_dead_letters) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} dead letters wait; see intake dead list"
      - alert: IntakeMostlyUnsure
        expr: |
          sum(increase(intake_answers_total{sure="true"}[1d])) / sum(increase(intake_answers_total[1d])) < 0.3
          and sum(increase(intake_answers_total[1d])) > 50
        for: 1h
        labels: {severity: info}
        annotations:
          summary: Intake is sure of few items; correct some in the console, or train it
