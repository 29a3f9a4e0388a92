resources:
  aws_scheduler_schedule: {class: disposable, unique: [name, group_name, region]}
  aws_scheduler_schedule_group: {unique: [name, region]}

rules:
  - id: aws.scheduler.retry-default
    types: [aws_scheduler_schedule]
    paths: [target.retry_policy]
    default: {block: {maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}}
    why: The scheduler reports its default retry policy when none is given.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/scheduler/schedule.go
    examples:
      - {before: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 185}], after: [], is: spurious}
      - {before: [{maximum_event_age_in_seconds: 86400, maximum_retry_attempts: 0}], after: [], is: real}

  - id: aws.scheduler.date-spelling
    types: [aws_scheduler_schedule]
    paths: [start_date, end_date]
    format: timestamp
    why: The scheduler reports the same instant in UTC.
    fix: Write the time in UTC.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/scheduler/schedule.go
    examples:
      - {before: '2030-01-01T00:00:00Z', after: '2030-01-01T09:00:00+09:00', is: spurious}
      - {before: '2030-01-01T09:00:00Z', after: '2030-01-01T09:00:00+09:00', is: real}

  - id: aws.scheduler.window-zero
    types: [aws_scheduler_schedule]
    paths: [flexible_time_window.maximum_window_in_minutes]
    default: 0
    why: The provider stores 0 where there is no window.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/scheduler/schedule.go
    examples:
      - {before: 0, after: null, is: spurious}
      - {before: 15, after: null, is: real}
