<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Lubricating oil cooler" guid="{6f1c2d0e-8b57-4a39-9c41-3e7d5a20b6f4}"
    description="Engine lubricating oil cooler with a three-way valve under PI control"
    variableNamingConvention="flat">
  <CoSimulation modelIdentifier="loc" canHandleVariableCommunicationStepSize="true" canGetAndSetFMUstate="true"
      canNotUseMemoryManagementFunctions="true"/>
  <UnitDefinitions>
    <Unit name="1"><BaseUnit/></Unit>
    <Unit name="s"><BaseUnit s="1"/></Unit>
    <Unit name="kg"><BaseUnit kg="1"/></Unit>
    <Unit name="kg/s"><BaseUnit kg="1" s="-1"/></Unit>
    <Unit name="degC"><BaseUnit K="1" offset="273.15"/></Unit>
    <Unit name="1/K"><BaseUnit K="-1"/></Unit>
    <Unit name="kW"><BaseUnit kg="1" m="2" s="-3" factor="1000"/></Unit>
    <Unit name="kW/K"><BaseUnit kg="1" m="2" s="-3" K="-1" factor="1000"/></Unit>
  </UnitDefinitions>
  <LogCategories><Category name="logStatusError"/></LogCategories>
  <DefaultExperiment startTime="0" stopTime="1000" stepSize="1"/>
  <ModelVariables>
    <ScalarVariable name="temperature_cooling_liquid_in" valueReference="0" causality="input"
        description="Cooling water temperature at the cooler inlet">
      <Real unit="degC" start="45"/>
    </ScalarVariable>
    <ScalarVariable name="mass_flow_cooling_liquid_in" valueReference="1" causality="input"
        description="Cooling water mass flow at the cooler inlet">
      <Real unit="kg/s" start="60"/>
    </ScalarVariable>
    <ScalarVariable name="engine_load" valueReference="2" causality="input"
        description="Engine load as a fraction of rated power">
      <Real unit="1" start="0.5"/>
    </ScalarVariable>
    <ScalarVariable name="setpoint_temperature_oil" valueReference="3" causality="input"
        description="Set-point for the oil temperature">
      <Real unit="degC" start="75"/>
    </ScalarVariable>
    <ScalarVariable name="temperature_cooling_liquid_out" valueReference="4" causality="output"
        description="Cooling water temperature at the cooler outlet">
      <Real unit="degC"/>
    </ScalarVariable>
    <ScalarVariable name="mass_flow_cooling_liquid_out" valueReference="5" causality="output"
        description="Cooling water mass flow at the cooler outlet">
      <Real unit="kg/s"/>
    </ScalarVariable>
    <ScalarVariable name="temperature_oil" valueReference="6" causality="output"
        description="Oil temperature after the valve, as supplied to the engine">
      <Real unit="degC"/>
    </ScalarVariable>
    <ScalarVariable name="position_valve" valueReference="7" causality="output"
        description="Three-way valve position: 0 bypasses the cooler, 1 sends all oil through it">
      <Real unit="1"/>
    </ScalarVariable>
    <ScalarVariable name="heat_idle" valueReference="8" causality="parameter" variability="fixed"
        description="Heat passed to the oil at zero load">
      <Real unit="kW" start="100"/>
    </ScalarVariable>
    <ScalarVariable name="heat_load" valueReference="9" causality="parameter" variability="fixed"
        description="Additional heat passed to the oil at full load">
      <Real unit="kW" start="300"/>
    </ScalarVariable>
    <ScalarVariable name="mass_flow_oil" valueReference="10" causality="parameter" variability="fixed"
        description="Delivery of the oil pump">
      <Real unit="kg/s" start="25"/>
    </ScalarVariable>
    <ScalarVariable name="conductance_cooler" valueReference="11" causality="parameter" variability="fixed"
        description="Thermal conductance (UA) of the cooler">
      <Real unit="kW/K" start="80"/>
    </ScalarVariable>
    <ScalarVariable name="mass_oil_sump" valueReference="12" causality="parameter" variability="fixed"
        description="Oil held in the engine and its sump">
      <Real unit="kg" start="400"/>
    </ScalarVariable>
    <ScalarVariable name="controller_gain" valueReference="13" causality="parameter" variability="fixed"
        description="Proportional gain of the controller">
      <Real unit="1/K" start="0.06"/>
    </ScalarVariable>
    <ScalarVariable name="controller_integral_time" valueReference="14" causality="parameter" variability="fixed"
        description="Integral time of the controller">
      <Real unit="s" start="20"/>
    </ScalarVariable>
    <ScalarVariable name="time_constant_valve" valueReference="15" causality="parameter" variability="fixed"
        description="Time constant of the valve actuator">
      <Real unit="s" start="3"/>
    </ScalarVariable>
    <ScalarVariable name="temperature_oil_start" valueReference="16" causality="parameter" variability="fixed"
        description="Temperature of the pre-heated oil at start-up">
      <Real unit="degC" start="68"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="5"/>
      <Unknown index="6"/>
      <Unknown index="7"/>
      <Unknown index="8"/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="5"/>
      <Unknown index="6"/>
      <Unknown index="7"/>
      <Unknown index="8"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
