resources:
  aws_elastic_beanstalk_application: {unique: [name, region]}
  aws_elastic_beanstalk_application_version: {class: disposable, unique: [name, application, region]}
  aws_elastic_beanstalk_configuration_template: {class: disposable, unique: [name, application, region]}
  aws_elastic_beanstalk_environment: {unique: [name, application, region]}

rules:
  - id: aws.beanstalk.setting-order
    types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
    paths: [setting, all_settings]
    unordered: {key: [namespace, name]}
    why: Settings are a set, in which a respelled member moves.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/elasticbeanstalk/environment.go
    examples:
      - {before: [{namespace: x, name: a, resource: ""}, {namespace: x, name: b}], after: [{namespace: x, name: b}, {namespace: x, name: a}], is: spurious}
      - {before: [{namespace: x, name: a, value: "0"}], after: [{namespace: x, name: a, value: ""}], is: real}

  - id: aws.beanstalk.json-setting
    types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
    paths: [setting.value, all_settings.value]
    when: {name: ConfigDocument, namespace: "aws:elasticbeanstalk:healthreporting:system"}
    document: json
    why: Elastic Beanstalk returns this JSON compacted and with its keys in another order.
    source:
      - https://github.com/hashicorp/terraform-provider-aws/blob/97404f671/CHANGELOG.md?plain=1#L4630
      - https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/elasticbeanstalk/environment.go
    examples:
      - path: setting
        before: [{namespace: "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: '{"a":1,"b":2}'}]
        after: [{namespace: "aws:elasticbeanstalk:healthreporting:system", name: ConfigDocument, value: '{ "b": 2, "a": 1 }'}]
        is: spurious
      - path: setting
        before: [{namespace: "aws:elasticbeanstalk:application:environment", name: ConfigDocument, value: '{"a":1,"b":2}'}]
        after: [{namespace: "aws:elasticbeanstalk:application:environment", name: ConfigDocument, value: '{ "b": 2, "a": 1 }'}]
        is: real

  - id: aws.beanstalk.list-setting
    types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
    paths: [setting.value, all_settings.value]
    when:
      namespace: {matches: 'aws:(ec2:vpc|autoscaling:(launchconfiguration|asg)|elb:loadbalancer|elbv2:loadbalancer)'}
      name: [Subnets, ELBSubnets, DBSubnets, SecurityGroups, Custom Availability Zones]
    document: {separator: ','}
    unordered: true
    why: Elastic Beanstalk sorts the ids in this comma-separated option.
    fix: Wrap the list in sort().
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/elasticbeanstalk/environment.go
    examples:
      - path: setting
        before: [{namespace: "aws:ec2:vpc", name: Subnets, value: "a,b"}]
        after: [{namespace: "aws:ec2:vpc", name: Subnets, value: "b, a"}]
        is: spurious
      - path: setting
        before: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "a,b"}]
        after: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "b,a"}]
        is: real

  - id: aws.beanstalk.instances
    types: [aws_elastic_beanstalk_environment]
    paths: [instances]
    volatile: true
    why: Elastic Beanstalk starts and ends instances by itself.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b13/internal/service/elasticbeanstalk/environment.go
    examples:
      - {before: [i-1], after: [i-2, i-3], is: spurious}
      - {before: [i-1], after: [], is: real}

  - id: aws.beanstalk.unset-wait-for-ready-timeout
    types: [aws_elastic_beanstalk_environment]
    paths: [wait_for_ready_timeout]
    default: {values: ["20m"], side: configured}
    why: Only the provider reads this setting; an imported or older state lacks it, and the plan fills in the default.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/elasticbeanstalk/environment.go
    examples:
      - {before: "", after: "20m", is: spurious}
      - {before: "30m", after: "20m", is: real}

  - id: aws.beanstalk.unset-tier
    types: [aws_elastic_beanstalk_environment]
    paths: [tier]
    default: WebServer
    why: Leaving this unset means WebServer.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/elasticbeanstalk/environment.go
    examples:
      - {before: "", after: WebServer, is: spurious}
      - {before: Worker, after: WebServer, is: real}

  - id: aws.beanstalk.unset-switches
    types: [aws_elastic_beanstalk_application_version]
    paths: [force_delete]
    default: false
    why: These switches are off unless set.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/elasticbeanstalk/application_version.go
    examples:
      - {before: false, after: null, is: spurious}
      - {before: true, after: null, is: real}

  - id: aws.beanstalk.read-only-followers
    types: [aws_elastic_beanstalk_environment]
    paths: [all_settings, autoscaling_groups, cname, endpoint_url, instances, launch_configurations, load_balancers, queues, triggers]
    computed: true
    why: Nobody can set these, and they turn unknown only because of the entry's other differences.
    source: https://github.com/hashicorp/terraform-provider-aws/blob/7769ba5ef8/internal/service/elasticbeanstalk/environment.go
    examples:
      - {path: ., before: {cname: a, description: ""}, after: {cname: (unknown), description: null}, is: spurious}
      - {path: ., before: {cname: a}, after: {cname: (unknown)}, is: real}

  - id: aws.beanstalk.own-host-header
    types: [aws_elastic_beanstalk_environment]
    paths: [setting.value]
    when: {name: HostHeaders, namespace: {matches: 'aws:elbv2:listenerrule:.+'}}
    shorthand: {stored: '${value},(?i:${/cname})'}
    why: Elastic Beanstalk adds the environment's own host name to a listener rule.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/1471
    examples:
      - path: setting
        with: {cname: api.elasticbeanstalk.com}
        before: [{namespace: "aws:elbv2:listenerrule:api", name: HostHeaders, value: "a.example,api.elasticbeanstalk.com"}]
        after: [{namespace: "aws:elbv2:listenerrule:api", name: HostHeaders, value: "a.example"}]
        is: spurious
      - path: setting
        with: {cname: api.elasticbeanstalk.com}
        before: [{namespace: "aws:elbv2:listenerrule:api", name: HostHeaders, value: "a.example,old.elasticbeanstalk.com"}]
        after: [{namespace: "aws:elbv2:listenerrule:api", name: HostHeaders, value: "a.example"}]
        is: real

  - id: aws.beanstalk.instance-type-spacing
    types: [aws_elastic_beanstalk_environment, aws_elastic_beanstalk_configuration_template]
    paths: [setting.value, all_settings.value]
    when: {name: InstanceTypes, namespace: "aws:ec2:instances"}
    rewrite: [{from: ', +', to: ','}]
    why: Elastic Beanstalk can return a space after each comma of this list.
    source: https://github.com/turbot/steampipe-plugin-aws/pull/1916
    examples:
      - path: setting
        before: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "t3.micro, t3.small"}]
        after: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "t3.micro,t3.small"}]
        is: spurious
      - path: setting
        before: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "t3.micro, t3.small"}]
        after: [{namespace: "aws:ec2:instances", name: InstanceTypes, value: "t3.small,t3.micro"}]
        is: real
