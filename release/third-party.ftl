These libraries come with Pigsmith, under their own licences.
<#list dependencyMap as entry>
<#assign library = entry.getKey()>

${library.groupId}:${library.artifactId}:${library.version}<#if library.url??> ${library.url}</#if>
<#list library.licenses as license>
    ${license.name!}<#if license.url??> ${license.url}</#if>
<#else>
    ${entry.getValue()?join(", ")}
</#list>
</#list>
