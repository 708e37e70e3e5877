- body: GDPR Article 17 requires that we delete a user's personal data within 30 days of their request, including backups.
  want: {mandates: [GDPR], constraint: ~within 30 days, verification: ~30 days, profile: STANDARD, intent: Change, route: Explorer}
- body: "PCI-DSS audit: card numbers must not appear in application logs"
  want: {mandates: [PCI-DSS], constraint: ~card numbers must not, verification: ~logs, risk: HIGH}
- body: For HIPAA, patient records must be encrypted at rest.
  want: {mandates: [HIPAA], verification: ~encryption at rest, risk: HIGH}
- body: Our SOC 2 auditor wants admin actions recorded in an audit log
  want: {mandates: [SOC 2], verification: ~audit log, risk: MEDIUM}
- body: we need a cookie banner for gdpr, analytics can't load before consent
  want: {mandates: [GDPR], verification: ~consent, risk: MEDIUM}
- body: Legal says invoices have to be retained for 7 years
  want: {mandates: [], constraint: ~retained for 7 years, verification: ~7 years}
- body: Review GDPR and CCPA
  want: {mandates: [GDPR, CCPA], verification: unknown}
- body: The signup form must meet WCAG 2.1 AA by June.
  want: {mandates: [WCAG], verification: ~accessibility}
- body: Under the CCPA, California users must be able to opt out of the sale of their personal information.
  want: {mandates: [CCPA], constraint: ~opt out, verification: ~opt-out}
- body: GDPR - EU customer data must stay in the EU. We have to migrate the analytics store from Redshift to BigQuery in Frankfurt.
  want: {scenario: Migration, risk: HIGH, route: migration-planner}
- body: PCI DSS forbids storing the CVV after authorization. We keep it in the payments table today.
  want: {mandates: [PCI DSS], constraint: ~storing the CVV, verification: ~CVV, risk: HIGH}
- title: SOX audit requirement
  body: Every change to financial records has to be logged with who made it and when.
  want: {mandates: [SOX], verification: ~audit log, constraint: ~financial records}
- body: To be GDPR compliant, users need a way to download their personal data
  want: {verification: ~export, constraint: ~download their personal data}
- body: ISO 27001 control says access logs are deleted after 90 days
  want: {mandates: [ISO 27001], verification: ~90 days}
- body: We can't send marketing emails without explicit consent under the GDPR
  want: {verification: ~consent}
- body: Support agents can see full card numbers, which violates PCI DSS
  want: {risk: HIGH, never: they can do so}
- body: The HIPAA audit requires us to log every access to patient records and keep those logs for six years.
  want: {mandates: [HIPAA], verification: ~log, risk: HIGH, constraint: ~log every access}
- body: New regulation - we're not allowed to keep IP addresses longer than 14 days
  want: {mandates: [], verification: ~14 days, constraint: ~IP addresses}
- body: For PCI compliance the PAN has to be masked everywhere it is displayed
  want: {mandates: [PCI], risk: HIGH, verification: ~PAN}
- body: GDPR right to be forgotten - customers need to be able to delete their account
  want: {mandates: [GDPR], verification: ~erasure}
- body: Under GDPR we must not store analytics data outside the EU.
  want: {mandates: [GDPR], constraint: ~outside the EU, verification: ~regions}
- body: SOC 2 requires MFA for all production access
  want: {mandates: [SOC 2], constraint: ~MFA, verification: ~access}
- body: COPPA - we need verifiable parental consent before collecting data from children under 13
  want: {mandates: [COPPA], risk: HIGH, verification: ~consent}
- body: Under GDPR Article 17 we must delete a user's personal data within 30 days of their request. Today UserService only sets a flag.
  want: {mandates: ~GDPR, constraint: ~within 30 days, scope_hints: ~UserService}
- body: PCI-DSS forbids storing the CVV after authorization. We write it to the payment_attempts table.
  want: {mandates: ~PCI, constraint: ~CVV, risk: HIGH, scenario: none}
- body: Our SOC 2 auditor requires that every admin action is recorded in an audit log kept for one year.
  want: {mandates: ~SOC 2, constraint: ~admin action, verification: ~audit}
- body: "HIPAA: patient records have to be encrypted at rest, including backups."
  want: {mandates: ~HIPAA, constraint: ~encrypted at rest, verification: ~ncrypt, risk: HIGH}
- title: Add a Do Not Sell link for CCPA
  body: California residents need a way to opt out of the sale of their data.
  want: {mandates: ~CCPA, verification: ~opt}
- body: Legal says analytics cookies are being set before consent, which violates the ePrivacy Directive.
  want: {mandates: ~ePrivacy, constraint: ~consent, verification: ~consent}
- body: To meet WCAG 2.1 AA all form inputs need labels.
  want: {mandates: ~WCAG, constraint: ~labels}
- body: The new contract with the bank says EU customer data may not leave the EU region.
  want: {constraint: ~leave the EU}
- body: SOX requires us to keep financial records for seven years, and they must not be editable.
  want: {mandates: '[SOX]', constraint: ~seven years, verification: ~retention}
- body: Card numbers show up in the application logs. That's not allowed under PCI DSS 3.4.
  want: {mandates: ~PCI DSS, verification: ~logs, risk: HIGH}
- body: "GDPR: users must be able to download all their data in a machine-readable format."
  want: {mandates: '[GDPR]', constraint: ~download, verification: ~export}
- body: For ISO 27001 we need MFA on all admin accounts by March.
  want: {mandates: ~ISO 27001, constraint: ~MFA, verification: ~access}
- body: COPPA means we can't collect data from kids under 13 without a parent's consent.
  want: {mandates: '[COPPA]', constraint: ~under 13, verification: ~consent, risk: HIGH}
- body: "Audit requirement: every change to a patient's chart has to be traceable to a user."
  want: {constraint: ~traceable, verification: ~audit log}
- body: Marketing emails lack an unsubscribe link, which CAN-SPAM requires.
  want: {mandates: ~CAN-SPAM, constraint: ~unsubscribe, verification: ~opt-out}
- body: HIPAA requires that we log every access to PHI and keep those logs for six years.
  want: {mandates: '[HIPAA]', constraint: ~log every access, verification: ~audit log, risk: HIGH}
- body: Per GDPR Art. 5, inactive accounts must be purged after 24 months.
  want: {mandates: ~GDPR, constraint: ~24 months, verification: ~retention}
- body: "PCI DSS: only the last four digits of a card may be displayed in the admin panel."
  want: {mandates: ~PCI DSS, constraint: ~last four digits}
- body: The regulator wants proof that we got consent before sending marketing SMS (TCPA).
  want: {mandates: '[TCPA]', constraint: ~consent, verification: ~consent}
- body: "SOC 2 finding: ex-employees keep their production access. It has to be revoked within 24 hours of leaving."
  want: {mandates: '[SOC 2]', verification: ~access}
- body: Brazil's LGPD gives users the right to correct their personal data, and we have no way to do that.
  want: {mandates: '[LGPD]', constraint: ~correct their personal data}
- body: "Compliance: all traffic carrying cardholder data needs TLS 1.2 or higher."
  want: {constraint: ~TLS, verification: ~transit, risk: HIGH}
- body: GDPR requires that personal data of EU users is stored only in EU data centres.
  want: {mandates: '[GDPR]', constraint: ~only in EU, verification: ~region}
- body: For PCI-DSS compliance the full PAN must never be written to logs.
  want: {mandates: '[PCI-DSS]', constraint: ~never be written, verification: ~logs, risk: HIGH}
- body: "CCPA: we have 45 days to answer a consumer's request to delete their data, and no process for it."
  want: {mandates: '[CCPA]', constraint: ~45 days, verification: ~erasure}
- body: The auditors require passwords to be rotated every 90 days for SOC 2.
  want: {mandates: '[SOC 2]', constraint: ~90 days}
- body: "New regulation: invoices have to be archived for 10 years in an unalterable form."
  want: {constraint: ~10 years, verification: ~retention}
- body: HIPAA says PHI can't be sent over unencrypted email. The reminder job does exactly that.
  want: {mandates: '[HIPAA]', constraint: ~unencrypted email, verification: ~transit}
- body: To comply with GDPR, users must be able to withdraw consent as easily as they gave it.
  want: {mandates: '[GDPR]', constraint: ~withdraw consent, verification: ~opt-out}
- body: PCI-DSS requirement 3 says stored card numbers must be encrypted. Ours are in plain text in the cards table.
  want: {mandates: '[PCI-DSS]', constraint: ~must be encrypted, verification: ~at rest, risk: HIGH}
- body: "SOX audit requirement: developers must not be able to deploy to production without approval."
  want: {mandates: '[SOX]', constraint: ~without approval, verification: ~approv}
- body: FERPA prohibits sharing student records with third parties without written consent.
  want: {mandates: '[FERPA]', constraint: ~sharing student records, verification: ~consent}
- body: The QSA flagged that we keep CVV values in the payment_attempts table. PCI DSS 3.2 prohibits storing them after authorization.
  want: {scenario: none, mandates: ~PCI, constraint: ~storing, risk: HIGH, scope_hints: ~payment_attempts, verification: ~stor}
- body: To meet WCAG 2.1 AA, every form field in signup needs a visible label and must be reachable by keyboard.
  want: {scenario: none, mandates: ~WCAG, constraint: ~visible label, verification: ~accessib, risk: MEDIUM}
- body: We ship a GPL-3.0 library inside the closed-source desktop app. Legal says it has to be removed or replaced before the next release.
  want: {scenario: none, mandates: ~GPL, constraint: ~removed or replaced, verification: ~licen}
- body: SOC 2 CC6.1 requires MFA for all staff with production access. The GDPR work is done already and isn't part of this ticket.
  want: {scenario: none, mandates: [SOC 2], constraint: ~MFA, verification: ~MFA, risk: MEDIUM}
- body: Under the new contract, data of German customers may not leave the EU, including backups and logs (GDPR Art. 44).
  want: {scenario: none, mandates: [GDPR], constraint: ~may not leave the EU, verification: ~region}
- body: HIPAA audit finding - clinician sessions stay open indefinitely. Automatic logoff after 15 minutes of inactivity is required.
  want: {scenario: none, mandates: [HIPAA], constraint: ~15 minutes, risk: HIGH, verification: ~15 minutes}
- body: "CCPA: we need a 'Do Not Sell or Share My Personal Information' link in the footer and must honor the GPC header"
  want: {scenario: none, mandates: [CCPA], constraint: ~Do Not Sell, verification: ~opt-out, risk: MEDIUM}
- body: Our auditors want evidence that production deploys are approved by someone other than the author (SOX change management).
  want: {scenario: none, mandates: [SOX], constraint: ~approved by someone other, verification: ~approval}
- body: "ISO 27001 A.12.3: backups must be tested by restoring them at least once a quarter"
  want: {scenario: none, mandates: [ISO 27001], constraint: ~backups must be tested, verification: ~restor}
- body: Text on the pricing page has a contrast ratio of 2.9:1. Section 508 requires 4.5:1 and we have a federal customer review in March.
  want: {scenario: none, mandates: [Section 508], constraint: "~4.5:1", verification: ~contrast}
- body: We can't send PHI to the analytics vendor because there's no BAA in place. Diagnosis codes have to be stripped from the events in tracker.ts.
  want: {scenario: none, constraint: ~stripped, risk: HIGH, scope_hints: [tracker.ts], mandates: []}
- title: PCI DSS 4.0 req 8.3.6
  body: Passwords for the back office must be at least 12 characters. We currently allow 8.
  want: {scenario: none, mandates: [PCI DSS], constraint: ~at least 12 characters, risk: HIGH, verification: ~12 characters}
- body: Brazil's LGPD gives users the right to get a copy of their data in 15 days. Today support does it by hand.
  want: {scenario: none, mandates: [LGPD], constraint: ~copy of their data, verification: ~export}
- body: Marketing emails go out to people who never opted in. That's not allowed under GDPR and the DPO wants it stopped.
  want: {scenario: none, mandates: [GDPR], verification: ~consent}
- body: Encryption keys for cardholder data have to be rotated every 12 months per PCI
  want: {scenario: none, mandates: [PCI], verification: ~rotat, risk: HIGH, constraint: ~rotated every 12 months}
- body: "GDPR: IP addresses in the access logs are kept forever. They need to be purged after 90 days."
  want: {scenario: none, mandates: [GDPR], constraint: ~90 days, verification: ~retention}
- body: For our SOC2 Type II we have to show that access to production is reviewed quarterly
  want: {scenario: none, mandates: [SOC2], constraint: ~reviewed quarterly, verification: ~access review}
- body: The European Accessibility Act applies to us from June. The checkout modal traps focus and has no labels for screen readers.
  want: {scenario: none, mandates: [European Accessibility Act], verification: ~accessibility, constraint: ~checkout modal}
- body: FINRA 17a-4 requires broker chat messages to be retained for six years in WORM storage
  want: {scenario: none, mandates: [FINRA], constraint: ~six years, verification: ~six years}
- body: Full card numbers show up on the agent screen. PCI only lets us display the first six and last four.
  want: {scenario: none, mandates: [PCI], constraint: ~first six and last four, risk: HIGH}
- body: Our app bundles 40 MIT and Apache-2.0 libraries but has no open source notices screen. The licences require attribution.
  want: {scenario: none, constraint: ~attribution, verification: ~licence, risk: MEDIUM}
- body: "HIPAA: every read of a patient chart has to be logged with user and timestamp, and the logs kept for 6 years"
  want: {scenario: none, mandates: [HIPAA], verification: ~audit log, risk: HIGH, constraint: ~logged}
- body: "Legal: users under 13 can't be allowed to register without verifiable parental consent (COPPA). Like we did for GDPR, please add a gate."
  want: {scenario: none, mandates: [COPPA], constraint: ~under 13, verification: ~consent, risk: HIGH}
- body: "New e-invoicing regulation in Poland: from February all B2B invoices must be submitted to the KSeF government system within 24 hours."
  want: {scenario: none, constraint: ~must be submitted, mandates: [], profile: STANDARD}
- body: "PCI-DSS requirement 3.4: PANs must be unreadable wherever they are stored. The orders table has them in plain text."
  want: {scenario: none, mandates: [PCI-DSS], constraint: ~unreadable, verification: ~encryption, risk: HIGH}
- body: To comply with GDPR, users must be able to delete their account and all associated data from the settings page.
  want: {scenario: none, mandates: [GDPR], constraint: ~delete their account, verification: ~erasure}
- body: "Audit requirement: all changes to user roles have to be recorded, with who made them, and be kept for two years."
  want: {scenario: none, mandates: [], constraint: ~changes to user roles, verification: ~audit log, risk: MEDIUM}
- body: HIPAA says ePHI can't be sent over plain email. Appointment reminders currently include the diagnosis.
  want: {scenario: none, mandates: [HIPAA], constraint: ~can't be sent, risk: HIGH}
- body: "Our SOC 2 report had an exception: three former contractors still had GitHub access. Access must be revoked within 24 hours of termination."
  want: {scenario: none, mandates: [SOC 2], constraint: ~within 24 hours, verification: ~access review}
- body: ADA demand letter received. Product images have no alt text and the site has to conform to WCAG 2.2 AA within 60 days.
  want: {scenario: none, mandates: [ADA, WCAG], verification: ~accessibility, constraint: ~alt text}
- body: The PDF library we use switched to AGPL in its latest version. Company policy forbids AGPL dependencies in hosted products.
  want: {scenario: none, mandates: [AGPL], constraint: ~forbids AGPL, verification: ~licence scan}
- body: Under PSD2 we need strong customer authentication for card payments above 30 EUR
  want: {scenario: none, mandates: [PSD2], constraint: ~strong customer authentication, profile: STANDARD}
- body: "CAN-SPAM: newsletters need a working unsubscribe link and our postal address in the footer"
  want: {scenario: none, mandates: [CAN-SPAM], constraint: ~unsubscribe link, verification: ~opt-out}
- body: "GDPR Article 33: we must be able to notify the authority within 72 hours of a breach, and there's no process or tooling for it"
  want: {scenario: none, mandates: [GDPR], constraint: ~72 hours, verification: ~breach drill}
- body: Our bank partner requires that we screen all new customers against the OFAC sanctions list before they can send money
  want: {scenario: none, mandates: [OFAC], constraint: ~screen all new customers, risk: MEDIUM}
- body: PCI scan failed because the load balancer still accepts TLS 1.0. Only TLS 1.2 and above is allowed.
  want: {scenario: none, mandates: [PCI], constraint: ~TLS 1.2, verification: ~in transit, risk: HIGH}
- body: "FERPA: grades may only be visible to the student and their teachers. Right now any staff member can see them."
  want: {scenario: none, mandates: [FERPA], constraint: ~only be visible, verification: ~access}
- body: The privacy team found Hotjar loading before the user accepts cookies, which violates the ePrivacy directive
  want: {scenario: none, mandates: [ePrivacy], verification: ~consent, constraint: ~before the user accepts}
- body: "SOC 2 evidence request: show that database backups are encrypted and restores are tested"
  want: {scenario: none, mandates: [SOC 2], verification: ~restore, constraint: ~backups are encrypted}
- body: Tax law requires us to keep issued invoices unchanged for 10 years, but admins can edit them today
  want: {scenario: none, constraint: ~10 years, verification: ~10 years, mandates: []}
- body: We copy production data, with real names and emails, into staging. The DPO says it has to be anonymised (GDPR).
  want: {scenario: none, mandates: [GDPR], constraint: ~anonymised, verification: ~identifies}
- body: "Accessibility audit (WCAG 2.1, 2.1.1): the date picker cannot be operated with a keyboard"
  want: {scenario: none, mandates: [WCAG], constraint: ~keyboard, verification: ~keyboard}
- body: CCPA requests to know must be answered within 45 days, with all categories of personal information we hold
  want: {scenario: none, mandates: [CCPA], constraint: ~45 days, verification: ~export}
- body: "HIPAA: laptops and database snapshots holding PHI aren't encrypted, and they must be"
  want: {scenario: none, mandates: [HIPAA], verification: ~encryption at rest, risk: HIGH}
- body: The PCI auditor wants the cardholder environment's logs kept for 12 months, with 3 months immediately available
  want: {scenario: none, mandates: [PCI], verification: ~12 months, constraint: ~logs kept}
- body: EU customers have to be able to withdraw consent as easily as they gave it. GDPR Art. 7(3).
  want: {scenario: none, mandates: [GDPR], constraint: ~withdraw consent, verification: ~opt-out}
- body: "SOX control: developers must not have write access to the production ledger database"
  want: {scenario: none, mandates: [SOX], constraint: ~must not have write access, verification: ~access review}
- body: Our font is licensed for desktop use only, and we're serving it on the website. Legal wants it gone by Friday.
  want: {scenario: none, verification: ~licence, mandates: []}
- body: Videos in the help centre have no captions, which fails WCAG 1.2.2
  want: {scenario: none, mandates: [WCAG], constraint: ~captions, verification: ~accessibility}
- body: "ISO 27001 surveillance audit: we need to lock accounts after five failed sign-ins"
  want: {scenario: none, mandates: [ISO 27001], constraint: ~lock accounts, risk: MEDIUM}
- body: KYC rules mean we have to verify a seller's identity before their first payout
  want: {scenario: none, mandates: [KYC], constraint: ~verify a seller's identity, verification: ~identity}
- body: We are required by GDPR to have a data processing agreement with every subprocessor, and Mixpanel has none
  want: {scenario: none, mandates: [GDPR], constraint: ~data processing agreement}
- body: PCI DSS forbids logging the full PAN, but payment_client.rb logs the whole request
  want: {scenario: none, mandates: [PCI DSS], verification: ~logs, risk: HIGH, scope_hints: [payment_client.rb]}
- body: For SOC 2 and ISO 27001 we need centralised audit logs retained for one year
  want: {scenario: none, mandates: [SOC 2, ISO 27001], verification: ~one year}
- body: "This isn't a GDPR thing, it's our contract with the bank: statements must be archived for 5 years"
  want: {scenario: none, mandates: [], verification: ~5 years}
- body: A new state regulation says customers must be able to cancel a subscription online in the same number of steps as signing up
  want: {scenario: none, constraint: ~cancel a subscription, mandates: [], risk: MEDIUM}
- body: "HIPAA minimum necessary rule: the billing team should not see clinical notes"
  want: {scenario: none, mandates: [HIPAA], verification: ~access, risk: HIGH}
- body: Compliance wants all customer data encrypted at rest before the Q3 audit
  want: {scenario: none, verification: ~encryption at rest, constraint: ~encrypted at rest}
- body: "GDPR right to be forgotten: deleting an account leaves the user's data in Elasticsearch and the warehouse"
  want: {scenario: none, mandates: [GDPR], verification: ~erasure}
- body: GDPR requires that users can export their personal data in a machine-readable format. We have no way to do that.
  want: {scenario: none, mandates: [GDPR], constraint: ~export their personal data, verification: ~export, risk: MEDIUM}
- body: "PCI-DSS: the CVV must never be stored, yet it's saved in the checkout_drafts table"
  want: {scenario: none, mandates: [PCI-DSS], constraint: ~never be stored, verification: ~scan, risk: HIGH}
- body: "Audit requirement for SOC 2: terminated employees lose access within one business day"
  want: {scenario: none, mandates: [SOC 2], constraint: ~one business day, verification: ~access review}
- body: Under HIPAA, lab results sent to the partner clinic have to be encrypted in transit. We use plain FTP.
  want: {scenario: none, mandates: [HIPAA], verification: ~in transit, risk: HIGH, constraint: ~encrypted in transit}
- body: Our public-sector contract mandates WCAG 2.2 AA. Error messages in forms are not announced to screen readers.
  want: {scenario: none, mandates: [WCAG], verification: ~accessibility, constraint: ~WCAG 2.2 AA}
- body: The licence scanner found an SSPL database driver in the on-prem build, which our open source policy doesn't allow
  want: {scenario: none, mandates: [SSPL], verification: ~licence scan}
- body: Job applicants' CVs may be kept for six months at most under German data protection law, and then have to be deleted
  want: {scenario: none, constraint: ~six months, verification: ~retention, mandates: []}
- body: "TCPA: no marketing texts before 8am or after 9pm in the recipient's time zone"
  want: {scenario: none, mandates: [TCPA], constraint: ~before 8am, profile: STANDARD}
- body: GDPR needs us to add a consent_given_at column to the subscribers table
  want: {scenario: B}
- body: Data residency rules mean we must move EU tenants from AWS us-east-1 to Frankfurt
  want: {scenario: Migration}
- body: Under GDPR we can only keep inactive accounts for 24 months. After that they must be deleted or anonymised.
  want: {scenario: none, mandates: [GDPR], constraint: ~deleted or anonymised, verification: ~24 months}
- body: PCI DSS requires MFA for every administrator who can reach the cardholder data environment
  want: {scenario: none, mandates: [PCI DSS], constraint: ~MFA, verification: ~MFA, risk: HIGH}
- body: SOC 2 auditors need proof that every production change has a linked, approved pull request
  want: {scenario: none, mandates: [SOC 2], constraint: ~approved pull request, risk: MEDIUM}
- body: "HIPAA: patient names must not appear in push notifications"
  want: {scenario: none, mandates: [HIPAA], constraint: ~must not appear, risk: HIGH}
- body: "WCAG 2.1 AA audit: the carousel autoplays and can't be paused"
  want: {scenario: none, mandates: [WCAG], verification: ~accessibility, constraint: ~can't be paused}
- body: We statically link an LGPL library in the iOS app, and legal says that breaks its licence terms
  want: {scenario: none, mandates: [LGPL], verification: ~licence}
- body: CCPA opt-out requests have to be honoured within 15 business days, including by our ad partners
  want: {scenario: none, mandates: [CCPA], constraint: ~15 business days, verification: ~opt-out}
- body: Regulation in India says payment data must be stored only on servers in India
  want: {scenario: none, constraint: ~servers in India, verification: ~region, mandates: []}

- title: Decoding fails for valid consents
  body: I got an error while decoding a user consent string.
  want: {constraint: unknown, verification: unknown}
