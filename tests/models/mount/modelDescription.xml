<?xml version="1.0" encoding="UTF-8"?>
<fmiModelDescription fmiVersion="2.0" modelName="Resilient machine mount" guid="{c2a94e71-05d3-4f68-b1be-7a6093d8e215}"
    description="A mass on a spring and a viscous damper"
    variableNamingConvention="flat">
  <CoSimulation modelIdentifier="mount" canHandleVariableCommunicationStepSize="true" canGetAndSetFMUstate="true"
      canNotUseMemoryManagementFunctions="true"/>
  <UnitDefinitions>
    <Unit name="kg"><BaseUnit kg="1"/></Unit>
    <Unit name="mm"><BaseUnit m="1" factor="0.001"/></Unit>
    <Unit name="mm/s"><BaseUnit m="1" s="-1" factor="0.001"/></Unit>
    <Unit name="kN"><BaseUnit kg="1" m="1" s="-2" factor="1000"/></Unit>
    <Unit name="kN/m"><BaseUnit kg="1" s="-2" factor="1000"/></Unit>
    <Unit name="kN.s/m"><BaseUnit kg="1" s="-1" factor="1000"/></Unit>
  </UnitDefinitions>
  <LogCategories><Category name="logStatusError"/></LogCategories>
  <DefaultExperiment startTime="0" stopTime="10" stepSize="0.01"/>
  <ModelVariables>
    <ScalarVariable name="appliedForce" valueReference="0" causality="input"
        description="Vertical force on the block, positive downward">
      <Real unit="kN" start="2"/>
    </ScalarVariable>
    <ScalarVariable name="levelingOffset" valueReference="1" causality="input"
        description="Position of the lower spring seat">
      <Real unit="mm" start="0"/>
    </ScalarVariable>
    <ScalarVariable name="displacement" valueReference="2" causality="output"
        description="Displacement of the block">
      <Real unit="mm"/>
    </ScalarVariable>
    <ScalarVariable name="velocity" valueReference="3" causality="output"
        description="Velocity of the block">
      <Real unit="mm/s"/>
    </ScalarVariable>
    <ScalarVariable name="foundationForce" valueReference="4" causality="output"
        description="Force passed to the foundation by spring and damper">
      <Real unit="kN"/>
    </ScalarVariable>
    <ScalarVariable name="mass" valueReference="5" causality="parameter" variability="fixed"
        description="Supported mass">
      <Real unit="kg" start="1200"/>
    </ScalarVariable>
    <ScalarVariable name="stiffness" valueReference="6" causality="parameter" variability="fixed"
        description="Spring stiffness">
      <Real unit="kN/m" start="300"/>
    </ScalarVariable>
    <ScalarVariable name="damping" valueReference="7" causality="parameter" variability="fixed"
        description="Damping coefficient">
      <Real unit="kN.s/m" start="8"/>
    </ScalarVariable>
  </ModelVariables>
  <ModelStructure>
    <Outputs>
      <Unknown index="3"/>
      <Unknown index="4"/>
      <Unknown index="5"/>
    </Outputs>
    <InitialUnknowns>
      <Unknown index="3"/>
      <Unknown index="4"/>
      <Unknown index="5"/>
    </InitialUnknowns>
  </ModelStructure>
</fmiModelDescription>
