<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Water tower" guid="{0b8e5f34-27c1-4d6a-8e93-5a41c7d2f960}">
  <CoSimulation modelIdentifier="tank" canHandleVariableCommunicationStepSize="true" canGetAndSetFMUstate="true"
      canNotUseMemoryManagementFunctions="true"/>
  <UnitDefinitions>
    <Unit name="1"><BaseUnit/></Unit>
    <Unit name="l/s"><BaseUnit m="3" s="-1" factor="0.001"/></Unit>
    <Unit name="m"><BaseUnit m="1"/></Unit>
    <Unit name="m2"><BaseUnit m="2"/></Unit>
    <Unit name="s"><BaseUnit s="1"/></Unit>
  </UnitDefinitions>
  <LogCategories><Category name="logStatusError"/></LogCategories>
  <ModelVariables>
    <ScalarVariable name="pump_speed" valueReference="0" causality="input"
        description="Speed command as a fraction of full speed">
      <Real unit="1" start="0.4"/>
    </ScalarVariable>
    <ScalarVariable name="demand" valueReference="1" causality="input"
        description="Flow that the town draws">
      <Real unit="l/s" start="20"/>
    </ScalarVariable>
    <ScalarVariable name="level" valueReference="2" causality="output"
        description="Water level">
      <Real unit="m"/>
    </ScalarVariable>
    <ScalarVariable name="inflow" valueReference="3" causality="output"
        description="Flow that the pump delivers">
      <Real unit="l/s"/>
    </ScalarVariable>
    <ScalarVariable name="area" valueReference="4" causality="parameter" variability="fixed"
        description="Cross-section of the tank">
      <Real unit="m2" start="1"/>
    </ScalarVariable>
    <ScalarVariable name="capacity" valueReference="5" causality="parameter" variability="fixed"
        description="Flow at full speed">
      <Real unit="l/s" start="50"/>
    </ScalarVariable>
    <ScalarVariable name="pump_lag" valueReference="6" causality="parameter" variability="fixed"
        description="Time constant of the pump">
      <Real unit="s" start="2"/>
    </ScalarVariable>
    <ScalarVariable name="level_start" valueReference="7" causality="parameter" variability="fixed"
        description="Level at the start">
      <Real unit="m" start="3"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs><Unknown index="3" dependencies=""/><Unknown index="4" dependencies=""/></Outputs>
    <InitialUnknowns><Unknown index="3"/><Unknown index="4"/></InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
