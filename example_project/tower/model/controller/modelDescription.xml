<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Level controller" guid="{c47a19d2-6e03-4b85-a1f7-92d3e8b05c16}">
  <CoSimulation modelIdentifier="controller" canHandleVariableCommunicationStepSize="true" canGetAndSetFMUstate="true"
      canNotUseMemoryManagementFunctions="true"/>
  <UnitDefinitions>
    <Unit name="cm"><BaseUnit m="1" factor="0.01"/></Unit>
    <Unit name="%"><BaseUnit factor="0.01"/></Unit>
    <Unit name="%/cm"><BaseUnit m="-1"/></Unit>
    <Unit name="s"><BaseUnit s="1"/></Unit>
  </UnitDefinitions>
  <LogCategories><Category name="logStatusError"/></LogCategories>
  <ModelVariables>
    <ScalarVariable name="level" valueReference="0" causality="input"
        description="Measured level">
      <Real unit="cm" start="300"/>
    </ScalarVariable>
    <ScalarVariable name="setpoint" valueReference="1" causality="input"
        description="Level set-point">
      <Real unit="cm" start="300"/>
    </ScalarVariable>
    <ScalarVariable name="pump_speed" valueReference="2" causality="output"
        description="Pump speed">
      <Real unit="%"/>
    </ScalarVariable>
    <ScalarVariable name="gain" valueReference="3" causality="parameter" variability="fixed"
        description="Proportional gain">
      <Real unit="%/cm" start="1"/>
    </ScalarVariable>
    <ScalarVariable name="integral_time" valueReference="4" causality="parameter" variability="fixed"
        description="Integral time">
      <Real unit="s" start="40"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs><Unknown index="3" dependencies="1 2"/></Outputs>
    <InitialUnknowns><Unknown index="3"/></InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
