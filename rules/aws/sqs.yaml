resources:
  aws_sqs_queue: {class: stateful, unique: [name, region], handles: [arn, url]}
  aws_sqs_queue_policy: {class: disposable}
  aws_sqs_queue_redrive_policy: {class: disposable}
  aws_sqs_queue_redrive_allow_policy: {class: disposable}

rules:
  - id: aws.sqs.redrive-json
    types: [aws_sqs_queue, aws_sqs_queue_redrive_policy, aws_sqs_queue_redrive_allow_policy]
    paths: [redrive_policy, redrive_allow_policy]
    document: json
    why: SQS returns the policy as compact JSON.
    fix: Build the policy with jsonencode().
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sqs/queue.go
    examples:
      - {before: '{"deadLetterTargetArn":"a","maxReceiveCount":4}', after: '{"maxReceiveCount": 4, "deadLetterTargetArn": "a"}', is: spurious}
      - {before: '{"deadLetterTargetArn":"a","maxReceiveCount":4}', after: '{"maxReceiveCount": 4, "deadLetterTargetArn": "A"}', is: real}

  - id: aws.sqs.receive-count-quoted
    types: [aws_sqs_queue, aws_sqs_queue_redrive_policy]
    paths: [redrive_policy.maxReceiveCount]
    format: decimal
    why: SQS accepts the count as a string and returns it as a number.
    fix: Write the count without quotes.
    source:
      - https://github.com/getmoto/moto/pull/2402
      - https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/website/docs/r/sqs_queue.html.markdown
    examples:
      - {before: '{"maxReceiveCount":4}', after: '{"maxReceiveCount":"4"}', path: redrive_policy, is: spurious}
      - {before: '{"maxReceiveCount":4}', after: '{"maxReceiveCount":"40"}', path: redrive_policy, is: real}

  - id: aws.sqs.policy-mirror
    types: [aws_sqs_queue]
    paths: [policy]
    mirror: {types: [aws_sqs_queue_policy], link: {queue_url: id}, fields: {.: policy}}
    why: The queue shows the policy that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sqs/queue_policy.go
    examples:
      - {before: '', after: '{"Id":"a"}', with: {id: q}, others: [{type: aws_sqs_queue_policy, values: {queue_url: q, policy: '{"Id":"a"}'}}], is: spurious}
      - {before: '', after: '{"Id":"b"}', with: {id: q}, others: [{type: aws_sqs_queue_policy, values: {queue_url: q, policy: '{"Id":"a"}'}}], is: real}

  - id: aws.sqs.redrive-mirror
    types: [aws_sqs_queue]
    paths: [redrive_policy]
    mirror: {types: [aws_sqs_queue_redrive_policy], link: {queue_url: id}, fields: {.: redrive_policy}}
    why: The queue shows the redrive policy that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sqs/queue_redrive_policy.go
    examples:
      - {before: '', after: '{"a":4}',
         with: {id: q},
         others: [{type: aws_sqs_queue_redrive_policy, values: {queue_url: q, redrive_policy: '{"a":4}'}}], is: spurious}
      - {before: '', after: '{"a":1}',
         with: {id: q},
         others: [{type: aws_sqs_queue_redrive_policy, values: {queue_url: q, redrive_policy: '{"a":4}'}}], is: real}

  - id: aws.sqs.redrive-allow-mirror
    types: [aws_sqs_queue]
    paths: [redrive_allow_policy]
    mirror: {types: [aws_sqs_queue_redrive_allow_policy], link: {queue_url: id}, fields: {.: redrive_allow_policy}}
    why: The queue shows the redrive permission that a separate resource in this state set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/sqs/queue_redrive_allow_policy.go
    examples:
      - {before: '', after: '{"a":4}',
         with: {id: q},
         others: [{type: aws_sqs_queue_redrive_allow_policy, values: {queue_url: q, redrive_allow_policy: '{"a":4}'}}], is: spurious}
      - {before: '', after: '{"a":4}',
         with: {id: q},
         others: [{type: aws_sqs_queue_redrive_allow_policy, values: {queue_url: r, redrive_allow_policy: '{"a":4}'}}], is: real}
