import { Compass } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { isSignedIn, signOut, useNeedsKey } from '../api/session.js';
import { ConversationPage } from '../conversation/conversation-page.js';
import { JobList } from '../jobs/job-list.js';
import { JobPage } from '../jobs/job-page.js';
import { NewPlan } from '../plans/new-plan.js';
import { PlanStage } from '../plans/plan-stage.js';
import { DesignStage } from '../studio/design-stage.js';
import { NewDesign } from '../studio/new-design.js';
import { Boundary } from '../ui/boundary.js';
import { Empty } from '../ui/states.js';
import { Frame } from './frame.js';
import { usePlace, type Place } from './location.js';
import { Recent } from './recent.js';
import { SignIn } from './sign-in.js';

export function App(): ReactNode {
  const place = usePlace();
  useEffect(() => {
    scrollTo(0, 0);
  }, [place.section, place.id]);
  if (useNeedsKey()) return <SignIn />;
  return (
    <Frame
      section={place.section}
      onSignOut={isSignedIn() ? signOut : undefined}
      aside={<Recent current={place.id} />}
    >
      <Boundary key={`${place.section}/${place.id ?? ''}`}>
        <View {...place} />
      </Boundary>
    </Frame>
  );
}

function View({ section, id, query }: Place): ReactNode {
  switch (section) {
    case 'studio':
      return id ? <ConversationPage id={id} noun="design" Stage={DesignStage} /> : <NewDesign />;
    case 'plans':
      return id ? <ConversationPage id={id} noun="plan" Stage={PlanStage} /> : <NewPlan />;
    case 'jobs':
      return id ? <JobPage id={id} /> : <JobList query={query} />;
    default:
      return (
        <Empty icon={<Compass />} title="There is no such page">
          <a href="#/studio">Go to the studio</a>
        </Empty>
      );
  }
}
