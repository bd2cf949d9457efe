"""Migrates a new Label Studio database, and prints the API tokens of as many people as are asked for."""
import json
import sys

import django
from django.core.management import call_command

django.setup()
call_command("migrate", verbosity=0)

from organizations.models import Organization
from users.models import User

people = [User.objects.create_user(email=f"{n}@simulated.invalid") for n in range(int(sys.argv[1]))]
organization = Organization.create_organization(created_by=people[0], title="Benchmark", legacy_api_tokens_enabled=True)
for person in people:
    organization.add_user(person)
    person.active_organization = organization
    person.save()
print(json.dumps([person.auth_token.key for person in people]))
