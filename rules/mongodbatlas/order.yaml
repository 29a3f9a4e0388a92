rules:
  - id: mongodbatlas.sets
    types: [mongodbatlas_api_key, mongodbatlas_team, mongodbatlas_org_invitation, mongodbatlas_project_invitation, mongodbatlas_custom_db_role,
      mongodbatlas_cluster, mongodbatlas_cloud_backup_schedule]
    paths: [role_names, usernames, roles, teams_ids, inherited_roles, labels, replication_specs.regions_config, copy_settings.frequencies]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/apikey/resource_api_key.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/team/resource_team.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/orginvitation/resource_org_invitation.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}

  - id: mongodbatlas.sets-2
    types: [mongodbatlas_project_api_key, mongodbatlas_project, mongodbatlas_database_user, mongodbatlas_federated_settings_org_role_mapping]
    paths: [project_assignment, project_assignment.role_names, teams, teams.role_names, limits, labels, role_assignments, role_assignments.roles]
    unordered: true
    why: The service treats these as sets, so their order means nothing.
    source:
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/projectapikey/resource_project_api_key.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/project/resource_project_schema.go
      - https://github.com/mongodb/terraform-provider-mongodbatlas/blob/468253dbf6/internal/service/databaseuser/resource_database_user.go
    examples:
      - {before: [a, b], after: [b, a], is: spurious}
      - {before: [a, b], after: [b, c], is: real}
