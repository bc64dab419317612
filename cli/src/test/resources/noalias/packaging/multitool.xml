<?xml version="1.0" encoding="utf-8"?>
<Properties>
  <!-- This rule would fetch every URL in the log. -->
  <Properties Key="SARIF2006.UrisShouldBeReachable.Options">
    <Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" />
  </Properties>
</Properties>
