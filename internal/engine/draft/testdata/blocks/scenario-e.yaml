type: security
title: CVE-2021-44228 in log4j-core 2.14.1
body: Remote code execution through JNDI lookups. Upgrade to 2.17.1.
