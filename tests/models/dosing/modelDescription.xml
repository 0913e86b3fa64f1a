<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="DosingSkid" guid="{91d7b3c8-62fa-4e05-a8d4-0c5f1e47b9a3}"
    description="Diaphragm dosing pump with a flow switch and a totaliser"
    variableNamingConvention="structured">
  <CoSimulation modelIdentifier="dosing" canHandleVariableCommunicationStepSize="true" canGetAndSetFMUstate="true"
      canNotUseMemoryManagementFunctions="true"/>
  <UnitDefinitions>
    <Unit name="1"><BaseUnit/></Unit>
    <Unit name="s"><BaseUnit s="1"/></Unit>
    <Unit name="K"><BaseUnit K="1"/></Unit>
    <Unit name="Pa"><BaseUnit kg="1" m="-1" s="-2"/></Unit>
    <Unit name="1/Pa"><BaseUnit kg="-1" m="1" s="2"/></Unit>
    <Unit name="m3"><BaseUnit m="3"/></Unit>
    <Unit name="m3/s"><BaseUnit m="3" s="-1"/></Unit>
  </UnitDefinitions>
  <TypeDefinitions>
    <SimpleType name="Stroke">
      <Enumeration>
        <Item name="Short" value="1"/>
        <Item name="Medium" value="2"/>
        <Item name="Full" value="3"/>
      </Enumeration>
    </SimpleType>
  </TypeDefinitions>
  <LogCategories><Category name="logStatusError"/></LogCategories>
  <DefaultExperiment startTime="0" stopTime="600" stepSize="1"/>
  <ModelVariables>
    <ScalarVariable name="cmd.en" valueReference="0" causality="input" variability="discrete"
        description="Run command">
      <Boolean start="true"/>
    </ScalarVariable>
    <ScalarVariable name="cmd.rst" valueReference="1" causality="input" variability="discrete"
        description="Reset of the totaliser">
      <Boolean start="false"/>
    </ScalarVariable>
    <ScalarVariable name="cmd.strk" valueReference="2" causality="input" variability="discrete"
        description="Stroke length setting">
      <Enumeration declaredType="Stroke" start="2"/>
    </ScalarVariable>
    <ScalarVariable name="cmd.nHd" valueReference="3" causality="input" variability="discrete"
        description="Number of pump heads engaged">
      <Integer start="2" min="1" max="3"/>
    </ScalarVariable>
    <ScalarVariable name="drv.n_rel" valueReference="4" causality="input"
        description="Drive speed relative to rated speed">
      <Real unit="1" start="0.6"/>
    </ScalarVariable>
    <ScalarVariable name="proc.p_dis" valueReference="5" causality="input"
        description="Back pressure at the discharge (gauge)">
      <Real unit="Pa" start="400000"/>
    </ScalarVariable>
    <ScalarVariable name="proc.T_fl" valueReference="6" causality="input"
        description="Temperature of the chemical">
      <Real unit="K" start="293.15"/>
    </ScalarVariable>
    <ScalarVariable name="meas.V_dot" valueReference="7" causality="output"
        description="Measured dosing flow">
      <Real unit="m3/s"/>
    </ScalarVariable>
    <ScalarVariable name="tot.V" valueReference="8" causality="output"
        description="Totalised volume">
      <Real unit="m3"/>
    </ScalarVariable>
    <ScalarVariable name="sts.fsw" valueReference="9" causality="output" variability="discrete"
        description="Flow switch">
      <Boolean/>
    </ScalarVariable>
    <ScalarVariable name="par.V_dot_hd" valueReference="10" causality="parameter" variability="fixed"
        description="Capacity of one head at rated speed and full stroke">
      <Real unit="m3/s" start="5e-5"/>
    </ScalarVariable>
    <ScalarVariable name="par.k_slip" valueReference="11" causality="parameter" variability="fixed"
        description="Share of the delivery lost per unit of pressure">
      <Real unit="1/Pa" start="2e-7"/>
    </ScalarVariable>
    <ScalarVariable name="par.tau" valueReference="12" causality="parameter" variability="fixed"
        description="Time constant of drive and pulsation damper">
      <Real unit="s" start="6"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="8"/>
      <Unknown index="9"/>
      <Unknown index="10"/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="8"/>
      <Unknown index="9"/>
      <Unknown index="10"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
